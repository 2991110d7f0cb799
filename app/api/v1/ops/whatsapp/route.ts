import { readWhatsappSetup } from "@/lib/channels/whatsapp/queries";
import { readWhatsappSetupContract } from "@/lib/core/contracts/whatsapp";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readWhatsappSetupContract, async ({ app }) => ok(await readWhatsappSetup(app)));
