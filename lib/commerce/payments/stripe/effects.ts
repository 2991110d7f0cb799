import { z } from "zod";
import type { PaymentPage } from "@/lib/commerce/orders/online-payment";
import type { Effect, EffectHandler } from "@/lib/platform/outbox/effect";
import { enqueue } from "@/lib/platform/outbox/enqueue";

/** Each payload holds all that its request is made from: Stripe refuses a key that comes back with other parameters. */
const checkoutSchema = z.object({
  orderId: z.string(),
  round: z.int().default(0),
  number: z.string(),
  /** What this page asks for. */
  totalMinor: z.int(),
  currency: z.string(),
  publicUrl: z.string(),
  expiresAtSeconds: z.int(),
});
export type NewCheckout = z.infer<typeof checkoutSchema>;

/** Both are missing when staff have settled the effect by hand. */
export type OpenedCheckout = { sessionId?: string; url?: string | null };

const closingSchema = z.object({ orderId: z.string(), sessionId: z.string() });
export type Closing = z.infer<typeof closingSchema>;

const refundSchema = z.object({
  refundId: z.string(),
  paymentIntent: z.string(),
  amountMinor: z.int(),
  currency: z.string(),
});
export type NewStripeRefund = z.infer<typeof refundSchema>;

export const CLOSE_CHECKOUT: Effect<Closing> = { kind: "stripe.close_checkout", payload: closingSchema };

export const OPEN_CHECKOUT: Pick<EffectHandler<NewCheckout, OpenedCheckout>, "effect" | "undo"> = {
  effect: { kind: "stripe.open_checkout", payload: checkoutSchema },
  undo: {
    async with(tx, { orderId }, { sessionId }) {
      if (sessionId) await enqueue(tx, CLOSE_CHECKOUT, { orderId, sessionId }, { about: orderId });
    },
  },
};

export const SEND_REFUND: Effect<NewStripeRefund> = { kind: "stripe.refund", payload: refundSchema };

/** Names the one checkout of an order's round, in the outbox and at Stripe. */
export function pageName({ orderId, round }: PaymentPage): string {
  return round === 0 ? orderId : `${orderId}-${round}`;
}

export function checkoutKey(page: PaymentPage): string {
  return `checkout:${pageName(page)}`;
}
