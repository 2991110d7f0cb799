import { previewWordingContract } from "@/lib/core/contracts/wordings";
import { previewWording } from "@/lib/operations/wordings/preview";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(previewWordingContract, ({ app, body }) => previewWording(app, body));
