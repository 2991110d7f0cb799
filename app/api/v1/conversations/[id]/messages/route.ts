import { sendMessageContract } from "@/lib/core/contracts/conversations";
import { exchange } from "@/lib/engine/exchange";
import { ASSISTANT } from "@/lib/features";
import { refundRates, spendRates } from "@/lib/platform/rates/spend";
import { networkAddress } from "@/lib/server/http/read-request";
import { buyerRoute } from "@/lib/server/http/route";

export const POST = buyerRoute(sendMessageContract, async ({ app, request, buyerId, params, body }) => {
  const capturing = { ...app, db: app.captureDb };
  const shared = { messagesPerAddress: networkAddress(request.headers, app.env.TRUSTED_PROXIES) };
  // Keyed by the buyer too, so that a stranger cannot use up someone else's rate.
  const all = { ...shared, messagesPerConversation: `${buyerId}:${params.id}` };
  const limited = await spendRates(capturing, all);
  if (limited) return limited;
  const { eventId, page, ...input } = { page: undefined, ...body };
  const result = await exchange(app, ASSISTANT, { conversationId: params.id, buyerId, eventId, input, page });
  if (!result.ok || result.value.outcome === "duplicate") {
    // Nothing new was saved, so at most its own conversation pays.
    const isTheirs = result.ok || (result.kind !== "not_found" && result.kind !== "unavailable");
    await refundRates(capturing, isTheirs ? shared : all);
  }
  return result.ok && !result.value.answered ? Response.json(result.value, { status: 202 }) : result;
});
