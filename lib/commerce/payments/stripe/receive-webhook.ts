import Stripe from "stripe";
import { reportTrouble } from "@/lib/commerce/payments/report-trouble";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { readCheckoutSession, syncCheckout } from "./checkout-state";
import { idOf, stripeOf } from "./client";
import { findPaidOrder, syncRefund } from "./refund-state";

/** An event says only what to look at. Its snapshot may be stale, repeated or of another API version. */
async function follow(app: Ctx, event: Stripe.Event): Promise<void> {
  switch (event.type) {
    case "checkout.session.completed":
    case "checkout.session.async_payment_succeeded":
    case "checkout.session.async_payment_failed":
    case "checkout.session.expired": {
      const session = await readCheckoutSession(app, event.data.object.id);
      if (session) await syncCheckout(app, session);
      return;
    }
    case "refund.created":
    case "refund.updated":
    case "refund.failed":
      return syncRefund(app, event.data.object.id);
    case "charge.dispute.created": {
      const dispute = event.data.object;
      const orderId = await findPaidOrder(app, idOf(dispute.payment_intent));
      const what = "the buyer has disputed the payment. Answer it in Stripe's dashboard";
      const trouble = { rule: "payment_disputed", what, dedupeKey: `dispute:${dispute.id}` };
      if (orderId) await transact(app, (tx) => reportTrouble(tx, orderId, trouble));
    }
  }
}

/** Succeeds only once the change has committed. After any refusal, Stripe delivers the event again. */
export async function receiveStripeWebhook(app: Ctx, body: Buffer, signature: string | null): Promise<Result<null>> {
  const secret = app.env.STRIPE_WEBHOOK_SECRET;
  if (!secret) return refuse("not_found", "stripe_not_set_up", "Stripe is not set up.");
  try {
    const { webhooks } = stripeOf(app);
    await follow(
      app,
      webhooks.constructEvent(body, signature ?? "", secret, undefined, undefined, app.now().getTime()),
    );
    return ok(null);
  } catch (error) {
    if (error instanceof Stripe.errors.StripeSignatureVerificationError)
      return refuse("malformed", "bad_signature", "The Stripe-Signature header is missing, wrong or too old.");
    if (!(error instanceof Stripe.errors.StripeError)) throw error;
    return refuse("unavailable", "stripe_unavailable", "Stripe could not be asked about this event.");
  }
}
