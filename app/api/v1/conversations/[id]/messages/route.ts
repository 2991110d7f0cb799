import { exchange } from "@/lib/assistant/turn/exchange";
import { sendMessageContract } from "@/lib/core/contracts/conversations";
import { spendRate } from "@/lib/platform/rates/spend";
import { networkAddress } from "@/lib/server/http/read-request";
import { buyerRoute } from "@/lib/server/http/route";

export const POST = buyerRoute(sendMessageContract, async ({ app, request, buyerId, params, body }) => {
  const capturing = { ...app, db: app.captureDb };
  const limited =
    (await spendRate(capturing, "messagesPerAddress", networkAddress(request.headers, app.env.TRUSTED_PROXIES))) ??
    // Keyed by the buyer too, so that a stranger cannot use up someone else's rate.
    (await spendRate(capturing, "messagesPerConversation", `${buyerId}:${params.id.slice(0, 40)}`));
  if (limited) return limited;
  const { eventId, ...input } = body;
  const result = await exchange(app, { conversationId: params.id, buyerId, eventId, input });
  return result.ok && !result.value.answered ? Response.json(result.value, { status: 202 }) : result;
});
