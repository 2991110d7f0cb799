import { readWhatsappThread } from "@/lib/channels/whatsapp/queries";
import { readWhatsappThreadContract } from "@/lib/core/contracts/whatsapp";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readWhatsappThreadContract, ({ app, params }) => readWhatsappThread(app, params.id));
