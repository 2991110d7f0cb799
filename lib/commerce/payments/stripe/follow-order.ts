import type { Order, OrderChange, Refund } from "@/lib/commerce/orders/order";
import { readPayments } from "@/lib/commerce/orders/queries/read-order";
import { dueMinor } from "@/lib/commerce/orders/refunds/amounts";
import { paymentSetting } from "@/lib/core/settings/orders";
import type { Tx } from "@/lib/platform/context";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import { undoEffect } from "@/lib/platform/outbox/settle";
import { readSetting } from "@/lib/platform/settings/read";
import { checkoutKey, OPEN_CHECKOUT, SEND_REFUND } from "./effects";

async function openCheckout(tx: Tx, order: Order): Promise<void> {
  const { id: orderId, paymentRound: round, number, currency } = order;
  const key = checkoutKey({ orderId, round });
  const { onlineMinutes } = await readSetting(tx, paymentSetting);
  const expiresAtSeconds = Math.floor(tx.now().getTime() / 1000) + onlineMinutes * 60;
  await enqueue(
    tx,
    OPEN_CHECKOUT.effect,
    { orderId, round, number, totalMinor: dueMinor(order), currency, expiresAtSeconds, publicUrl: tx.env.PUBLIC_URL },
    { about: orderId, saga: key, dedupeKey: key },
  );
}

/** Sends an approved refund back through Stripe, if that is how it was paid. Staff pay back any other. */
async function sendRefund(tx: Tx, order: Order, { id: refundId, paymentId, amountMinor }: Refund): Promise<void> {
  const payment = (await readPayments(tx, order.id)).find(({ id }) => id === paymentId);
  if (payment?.provider !== "stripe" || payment.reference === null) return;
  await enqueue(
    tx,
    SEND_REFUND,
    { refundId, amountMinor, paymentIntent: payment.reference, currency: order.currency },
    // As a saga it cannot be retried once it has failed, and its amount has been freed for another refund.
    { about: order.id, saga: `refund:${refundId}` },
  );
}

async function paidOtherwise(tx: Tx, { order, detail }: OrderChange): Promise<boolean> {
  return (await readPayments(tx, order.id)).find(({ id }) => id === detail.paymentId)?.provider !== "stripe";
}

/** For an order whose round has just risen: closes the last round's page, and opens one if anything is due. */
export async function replaceCheckout(tx: Tx, order: Order): Promise<void> {
  await undoEffect(tx, OPEN_CHECKOUT, checkoutKey({ orderId: order.id, round: order.paymentRound - 1 }));
  if (order.paymentOpen) await openCheckout(tx, order);
}

/** What Stripe must be asked to do after a change to an order. */
export async function followAtStripe(tx: Tx, change: OrderChange): Promise<void> {
  const { kind, detail, order } = change;
  const refund = order.refunds.find(({ id }) => id === detail.refundId);
  if (kind === "refund_approved" && refund) await sendRefund(tx, order, refund);
  if (!order.paymentOpen) return;
  if (kind === "placed" || kind === "accepted") await openCheckout(tx, order);
  // A session that is still being made is not undone here. Its handler finds that it is no longer wanted.
  if (kind === "cancelled" || (kind === "paid" && (await paidOtherwise(tx, change))))
    await undoEffect(tx, OPEN_CHECKOUT, checkoutKey({ orderId: order.id, round: order.paymentRound }));
}
