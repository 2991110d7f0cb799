import { present } from "@/lib/core/result";
import type { Tx } from "@/lib/platform/context";
import { cancelOrder } from "./cancel-order";
import { lockOrder, recordChange, updateOrder } from "./change-order";
import { type Order, SYSTEM } from "./order";
import { restock } from "./restock";

async function locked(tx: Tx, orderId: string): Promise<Order> {
  return present(await lockOrder(tx, orderId), "the order");
}

/** Sends the buyer the page to pay on. False if the order was cancelled or paid while that page was being made. */
export async function offerPayment(tx: Tx, orderId: string, offer: { url: string; payBy: Date }): Promise<boolean> {
  const order = await locked(tx, orderId);
  if (!order.paymentOpen || order.status === "cancelled" || order.paymentStatus !== "unpaid") return false;
  await updateOrder(tx, order, { paymentUrl: offer.url, payBy: offer.payBy });
  await recordChange(tx, order.id, "payment_offered", SYSTEM);
  return true;
}

/** The buyer has finished with the page and the money is on its way, so they are not asked to pay again. */
export async function withdrawPaymentPage(tx: Tx, orderId: string): Promise<void> {
  const order = await locked(tx, orderId);
  if (order.paymentUrl) await updateOrder(tx, order, { paymentUrl: null, payBy: null });
}

/**
 * Call once it is known that no more money can arrive online, after recording any that did. An order that is
 * still unpaid is cancelled for `ifUnpaid`, and a cancelled one gets its stock back. Safe to repeat.
 */
export async function closePayment(tx: Tx, orderId: string, ifUnpaid: "lapsed" | "payment_failed"): Promise<void> {
  const order = await locked(tx, orderId);
  if (!order.paymentOpen) return;
  await updateOrder(tx, order, { paymentOpen: false, paymentUrl: null });
  if (order.status === "cancelled") await restock(tx, order);
  else if (order.status === "placed" && order.paymentStatus === "unpaid")
    await cancelOrder(tx, order.id, { reason: ifUnpaid }, SYSTEM);
}
