import { present } from "@/lib/core/result";
import { isOwing } from "@/lib/core/vocabulary/orders";
import type { Tx } from "@/lib/platform/context";
import { openCase } from "@/lib/support/open-case";
import { cancelOrder } from "./cancel-order";
import { lockOrder, recordChange, updateOrder } from "./change-order";
import { type Order, SYSTEM } from "./order";
import { restock } from "./restock";

/** One page to pay on. */
export type PaymentPage = { orderId: string; round: number };

/** The order, locked, if it is still waiting on this page. One that has been replaced decides nothing. */
async function waitingOn(tx: Tx, { orderId, round }: PaymentPage): Promise<Order | null> {
  const order = present(await lockOrder(tx, orderId), "the order");
  return order.paymentOpen && order.paymentRound === round ? order : null;
}

/** Sends the buyer the page to pay on. False if the order was cancelled, changed or paid while that page was being made. */
export async function offerPayment(tx: Tx, page: PaymentPage, offer: { url: string; payBy: Date }): Promise<boolean> {
  const order = await waitingOn(tx, page);
  if (!order || order.status === "cancelled" || !isOwing(order)) return false;
  await updateOrder(tx, order, { paymentUrl: offer.url, payBy: offer.payBy });
  await recordChange(tx, order.id, "payment_offered", SYSTEM);
  return true;
}

/** The buyer has finished with the page and the money is on its way, so they are not asked to pay again. */
export async function withdrawPaymentPage(tx: Tx, page: PaymentPage): Promise<void> {
  const order = await waitingOn(tx, page);
  if (order?.paymentUrl) await updateOrder(tx, order, { paymentUrl: null, payBy: null });
}

/**
 * Call once it is known that no more money can arrive on this page, after recording any that did. An order that is
 * still unpaid is cancelled for `ifUnpaid`, and a cancelled one gets its stock back. Safe to repeat.
 */
export async function closePayment(tx: Tx, page: PaymentPage, ifUnpaid: "lapsed" | "payment_failed"): Promise<void> {
  const order = await waitingOn(tx, page);
  if (!order) return;
  await updateOrder(tx, order, { paymentOpen: false, paymentUrl: null });
  if (order.status === "cancelled") await restock(tx, order);
  else if (order.status === "placed" && order.paymentStatus === "unpaid")
    await cancelOrder(tx, order.id, { reason: ifUnpaid }, SYSTEM);
  else if (order.paymentStatus === "partly_paid")
    await openCase(tx, {
      ...{ conversationId: null, buyerId: order.buyerId, rule: "difference_unpaid" },
      title: `Order ${order.number}: what its change added was not paid online. The buyer can ask for a new link in the chat`,
      concerns: { type: "order", id: order.id },
      dedupeKey: `difference_unpaid:${order.id}:${page.round}`,
    });
}
