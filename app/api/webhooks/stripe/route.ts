import { receiveStripeWebhook } from "@/lib/commerce/payments/stripe/receive-webhook";
import { DONE } from "@/lib/core/contracts/contract";
import { stripeWebhookContract } from "@/lib/core/contracts/payments";
import { ok } from "@/lib/core/result";
import { publicRoute } from "@/lib/server/http/route";

export const POST = publicRoute(stripeWebhookContract, async ({ app, request, body }) => {
  const received = await receiveStripeWebhook(app, body, request.headers.get("stripe-signature"));
  return received.ok ? ok(DONE) : received;
});
