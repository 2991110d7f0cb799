import type Stripe from "stripe";
import { checkoutSessions } from "@/drizzle/schema/payments";
import { closePayment, offerPayment } from "@/lib/commerce/orders/online-payment";
import { reportTrouble } from "@/lib/commerce/payments/report-trouble";
import { stripeReturnContract } from "@/lib/core/contracts/payments";
import { TIMES } from "@/lib/core/limits";
import { later, type Tx } from "@/lib/platform/context";
import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { undoEffect } from "@/lib/platform/outbox/settle";
import { INEXACT_AMOUNT, toStripeAmount } from "./amounts";
import { callStripe, lookUpAtStripe } from "./client";
import { checkoutKey, type NewCheckout, OPEN_CHECKOUT, type OpenedCheckout } from "./effects";

/** How far Stripe's clock may be behind ours. */
const CLOCK_SLACK_SECONDS = 300;

/** One line for the whole order, so that the charge is the confirmed total and Stripe rounds nothing. */
function requestOf(order: NewCheckout, amount: number): Stripe.Checkout.SessionCreateParams {
  const { orderId, currency, publicUrl } = order;
  const name = `Order ${order.number}`;
  return {
    mode: "payment",
    client_reference_id: orderId,
    line_items: [
      { quantity: 1, price_data: { currency: currency.toLowerCase(), unit_amount: amount, product_data: { name } } },
    ],
    adaptive_pricing: { enabled: false },
    payment_intent_data: { description: name, metadata: { orderId } },
    expires_at: order.expiresAtSeconds,
    success_url: `${publicUrl}${stripeReturnContract.path}?session={CHECKOUT_SESSION_ID}`,
    cancel_url: publicUrl,
  };
}

async function giveUp(tx: Tx, orderId: string, reason: string): Promise<void> {
  const what = `its payment page could not be opened. ${reason}`;
  await reportTrouble(tx, orderId, { rule: "effect_failed", what, dedupeKey: checkoutKey(orderId) });
  await closePayment(tx, orderId, "payment_failed");
}

export const openCheckoutHandler: EffectHandler<NewCheckout, OpenedCheckout> = {
  ...OPEN_CHECKOUT,
  perform: (app, { id, payload: order }) =>
    callStripe(app, async (stripe) => {
      const amount = toStripeAmount(order.totalMinor, order.currency);
      if (amount === null) return INEXACT_AMOUNT;
      const session = await stripe.checkout.sessions.create(requestOf(order, amount), { idempotencyKey: id });
      return { outcome: "done", result: { sessionId: session.id, url: session.url } };
    }),
  whenUnknown: {
    lookUp: (app, { createdAt, payload: { orderId, expiresAtSeconds } }) =>
      lookUpAtStripe<OpenedCheckout>(app, async (stripe) => {
        const created = { gte: Math.floor(createdAt.getTime() / 1000) - CLOCK_SLACK_SECONDS, lte: expiresAtSeconds };
        for await (const session of stripe.checkout.sessions.list({ created, limit: 100 }))
          if (session.client_reference_id === orderId) return { sessionId: session.id, url: session.url };
      }),
  },
  async onDone(tx, { orderId, expiresAtSeconds }, { sessionId, url }) {
    if (!sessionId) return giveUp(tx, orderId, "Its address is not known");
    const payBy = new Date(expiresAtSeconds * 1000);
    const offered = url ? await offerPayment(tx, orderId, { url, payBy }) : false;
    const checkAt = later(tx.now(), TIMES.paymentCheckMs);
    await tx.db.insert(checkoutSessions).values({ id: sessionId, orderId, expiresAt: payBy, checkAt });
    if (!offered) await undoEffect(tx, OPEN_CHECKOUT, checkoutKey(orderId));
  },
  onFailed: (tx, { orderId }, { reason }) => giveUp(tx, orderId, reason),
  // A buyer is waiting, so about three minutes in all.
  maxAttempts: 5,
};
