import type Stripe from "stripe";
import { checkoutSessions } from "@/drizzle/schema/payments";
import { closePayment, offerPayment } from "@/lib/commerce/orders/online-payment";
import { reportTrouble } from "@/lib/commerce/payments/report-trouble";
import { stripeReturnContract } from "@/lib/core/contracts/payments";
import { TIMES } from "@/lib/core/limits";
import { later, type Tx } from "@/lib/platform/context";
import type { EffectHandler, EffectRun } from "@/lib/platform/outbox/effect";
import { undoEffect } from "@/lib/platform/outbox/settle";
import { INEXACT_AMOUNT, toStripeAmount } from "./amounts";
import { callStripe, lookUpAtStripe } from "./client";
import { createOnce } from "./create-once";
import { checkoutKey, type NewCheckout, OPEN_CHECKOUT, type OpenedCheckout, pageName } from "./effects";

/** How far Stripe's clock may be behind ours. */
const CLOCK_SLACK_SECONDS = 300;

/** One line for all that is due, so that the charge is the confirmed amount and Stripe rounds nothing. */
function requestOf(order: NewCheckout, amount: number): Stripe.Checkout.SessionCreateParams {
  const { orderId, currency, publicUrl } = order;
  const name = `Order ${order.number}`;
  return {
    mode: "payment",
    client_reference_id: pageName(order),
    line_items: [
      { quantity: 1, price_data: { currency: currency.toLowerCase(), unit_amount: amount, product_data: { name } } },
    ],
    adaptive_pricing: { enabled: false },
    // An account may have it on by default. Stripe would then be the seller, and add tax of its own.
    managed_payments: { enabled: false },
    payment_intent_data: { description: name, metadata: { orderId } },
    expires_at: order.expiresAtSeconds,
    success_url: `${publicUrl}${stripeReturnContract.path}?session={CHECKOUT_SESSION_ID}`,
    cancel_url: publicUrl,
  };
}

function openedAs({ id, url }: Stripe.Checkout.Session): OpenedCheckout {
  return { sessionId: id, url };
}

async function findSession(
  stripe: Stripe,
  { createdAt, payload }: EffectRun<NewCheckout>,
): Promise<OpenedCheckout | undefined> {
  const created = { gte: Math.floor(createdAt.getTime() / 1000) - CLOCK_SLACK_SECONDS, lte: payload.expiresAtSeconds };
  for await (const session of stripe.checkout.sessions.list({ created, limit: 100 }))
    if (session.client_reference_id === pageName(payload)) return openedAs(session);
}

async function giveUp(tx: Tx, page: NewCheckout, reason: string): Promise<void> {
  const what = `its payment page could not be opened. ${reason}`;
  await reportTrouble(tx, page.orderId, { rule: "effect_failed", what, dedupeKey: checkoutKey(page) });
  await closePayment(tx, page, "payment_failed");
}

export const openCheckoutHandler: EffectHandler<NewCheckout, OpenedCheckout> = {
  ...OPEN_CHECKOUT,
  perform: (app, run) =>
    callStripe(app, async (stripe) => {
      const amount = toStripeAmount(run.payload.totalMinor, run.payload.currency);
      if (amount === null) return INEXACT_AMOUNT;
      return createOnce(run, {
        create: (key) => stripe.checkout.sessions.create(requestOf(run.payload, amount), key).then(openedAs),
        find: () => findSession(stripe, run),
      });
    }),
  whenUnknown: { lookUp: (app, run) => lookUpAtStripe(app, (stripe) => findSession(stripe, run)) },
  async onDone(tx, page, { sessionId, url }) {
    const { orderId, round, totalMinor: amountMinor, expiresAtSeconds } = page;
    if (!sessionId) return giveUp(tx, page, "Its address is not known");
    const payBy = new Date(expiresAtSeconds * 1000);
    const offered = url ? await offerPayment(tx, page, { url, payBy }) : false;
    const checkAt = later(tx.now(), TIMES.paymentCheckMs);
    await tx.db
      .insert(checkoutSessions)
      .values({ id: sessionId, orderId, round, amountMinor, expiresAt: payBy, checkAt });
    if (!offered) await undoEffect(tx, OPEN_CHECKOUT, checkoutKey(page));
  },
  onFailed: (tx, page, { reason }) => giveUp(tx, page, reason),
  // A buyer is waiting, so about three minutes in all.
  maxAttempts: 5,
};
