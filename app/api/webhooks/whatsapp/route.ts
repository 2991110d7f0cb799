import { NOT_SET_UP } from "@/lib/channels/whatsapp/graph";
import { receiveDelivery } from "@/lib/channels/whatsapp/in/receive";
import { DONE } from "@/lib/core/contracts/contract";
import { receiveWhatsappContract, verifyWhatsappContract } from "@/lib/core/contracts/whatsapp";
import { ok, refuse } from "@/lib/core/result";
import { sameSecret } from "@/lib/platform/secrets";
import { publicRoute } from "@/lib/server/http/route";

export const GET = publicRoute(verifyWhatsappContract, async ({ app: { env }, query }) => {
  if (!env.WHATSAPP_VERIFY_TOKEN) return NOT_SET_UP;
  if (query["hub.mode"] !== "subscribe" || !sameSecret(query["hub.verify_token"] ?? "", env.WHATSAPP_VERIFY_TOKEN)) {
    return refuse("forbidden", "wrong_verify_token", "hub.verify_token is not this shop's WHATSAPP_VERIFY_TOKEN.");
  }
  const headers = { "content-type": "text/plain", "x-content-type-options": "nosniff" };
  return new Response(query["hub.challenge"] ?? "", { headers });
});

export const POST = publicRoute(receiveWhatsappContract, async ({ app, request, body }) => {
  const received = await receiveDelivery(app, body, request.headers.get("x-hub-signature-256"));
  return received.ok ? ok(DONE) : received;
});
