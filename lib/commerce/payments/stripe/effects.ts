import { z } from "zod";
import type { Effect, EffectHandler } from "@/lib/platform/outbox/effect";
import { enqueue } from "@/lib/platform/outbox/enqueue";

/** Each payload holds all that its request is made from: Stripe refuses a key that comes back with other parameters. */
const checkoutSchema = z.object({
  orderId: z.string(),
  number: z.string(),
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

/** Names an order's one checkout in the outbox. */
export function checkoutKey(orderId: string): string {
  return `checkout:${orderId}`;
}
