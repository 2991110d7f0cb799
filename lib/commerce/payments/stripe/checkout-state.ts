import { eq } from "drizzle-orm";
import type Stripe from "stripe";
import { checkoutSessions } from "@/drizzle/schema/payments";
import { closePayment, withdrawPaymentPage } from "@/lib/commerce/orders/online-payment";
import { SYSTEM } from "@/lib/commerce/orders/order";
import { recordPayment } from "@/lib/commerce/orders/record-payment";
import { present } from "@/lib/core/result";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { idOf, stripeOf } from "./client";

export type CheckoutSession = typeof checkoutSessions.$inferSelect;

/** `processing` is a slow method, such as a bank debit: the buyer has finished, and the money has not arrived. */
export type CheckoutState = { state: "open" | "processing" | "paid" | "declined" | "expired"; paymentIntent?: string };

export async function fetchCheckout(stripe: Stripe, sessionId: string): Promise<CheckoutState> {
  const session = await stripe.checkout.sessions.retrieve(sessionId, { expand: ["payment_intent"] });
  const intent = session.payment_intent;
  if (session.payment_status === "paid") return { state: "paid", paymentIntent: idOf(intent) };
  if (session.status !== "complete") return { state: session.status === "expired" ? "expired" : "open" };
  const status = typeof intent === "object" ? intent?.status : undefined;
  return { state: status === "requires_payment_method" || status === "canceled" ? "declined" : "processing" };
}

/** Safe to repeat and to apply late: a payment is recorded once, and only an unpaid order can lapse. */
export async function applyCheckout(tx: Tx, id: string, { state, paymentIntent }: CheckoutState): Promise<void> {
  if (state === "open") return;
  const page = present(await readCheckoutSession(tx, id), "the checkout session");
  if (state === "processing") return withdrawPaymentPage(tx, page);
  if (state === "paid")
    await recordPayment(tx, page.orderId, { eventId: id, provider: "stripe", reference: paymentIntent, page }, SYSTEM);
  await closePayment(tx, page, state === "declined" ? "payment_failed" : "lapsed");
  await tx.db.update(checkoutSessions).set({ checkAt: null }).where(eq(checkoutSessions.id, id));
}

/** Null for a session that some other program made on the same Stripe account. */
export async function readCheckoutSession(ctx: Ctx, sessionId: string): Promise<CheckoutSession | null> {
  const [session] = await ctx.db.select().from(checkoutSessions).where(eq(checkoutSessions.id, sessionId));
  return session ?? null;
}

/** Webhooks, the buyer's return and the timer all come here, and all ask Stripe how the session stands now. */
export async function syncCheckout(app: Ctx, session: CheckoutSession): Promise<void> {
  const state = await fetchCheckout(stripeOf(app), session.id);
  await transact(app, (tx) => applyCheckout(tx, session.id, state));
}
