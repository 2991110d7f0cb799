import { reportTrouble } from "@/lib/commerce/payments/report-trouble";
import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { applyCheckout, type CheckoutState, fetchCheckout } from "./checkout-state";
import { callStripe } from "./client";
import { CLOSE_CHECKOUT, type Closing } from "./effects";

/** Expires a session, so that no more money can arrive and a cancelled order can give its stock back. */
export const closeCheckoutHandler: EffectHandler<Closing, Partial<CheckoutState>> = {
  effect: CLOSE_CHECKOUT,
  perform: (app, { payload: { sessionId } }) =>
    callStripe(app, async (stripe) => {
      // Stripe refuses to expire a session that is no longer open, and what counts is how it ended.
      const [expiry] = await Promise.allSettled([stripe.checkout.sessions.expire(sessionId)]);
      const result = await fetchCheckout(stripe, sessionId);
      if (expiry.status === "rejected" && result.state === "open") throw expiry.reason;
      return { outcome: "done", result };
    }),
  whenUnknown: "resend",
  undo: "irreversible",
  // With no state, staff have vouched that it is closed.
  onDone: (tx, { sessionId }, { state = "expired", paymentIntent }) =>
    applyCheckout(tx, sessionId, { state, paymentIntent }),
  onFailed: (tx, { orderId, sessionId }, { reason }) =>
    reportTrouble(tx, orderId, {
      rule: "effect_failed",
      what: `its payment page could not be closed, so it can be paid until it expires. ${reason}`,
      dedupeKey: `close_failed:${sessionId}`,
    }),
};
