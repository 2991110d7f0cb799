import { ok, type Result } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { cancelOrder } from "./cancel-order";
import { recordChange, updateOrder, withOrder } from "./change-order";
import { type Order, SYSTEM } from "./order";
import { restock } from "./restock";

/** Sends the buyer the page to pay on, unless the order was cancelled or paid while that page was being made. */
export function offerPayment(ctx: Ctx, orderId: string, offer: { url: string; payBy: Date }): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    if (!order.paymentOpen || order.status === "cancelled" || order.paymentStatus !== "unpaid") return ok(order);
    await updateOrder(tx, order, { paymentUrl: offer.url, payBy: offer.payBy });
    return ok(await recordChange(tx, order.id, "payment_offered", SYSTEM));
  });
}

/**
 * Call once it is known that no more money can arrive online, after recording any that did. An order that is
 * still unpaid is cancelled for `ifUnpaid`, and a cancelled one gets its stock back. Safe to repeat.
 */
export function closePayment(ctx: Ctx, orderId: string, ifUnpaid: "lapsed" | "payment_failed"): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, open) => {
    if (!open.paymentOpen) return ok(open);
    const closed = { paymentOpen: false, paymentUrl: null };
    await updateOrder(tx, open, closed);
    const order = { ...open, ...closed };
    if (order.status === "cancelled") return ok(await restock(tx, order));
    const lapses = order.status === "placed" && order.paymentStatus === "unpaid";
    return lapses ? cancelOrder(tx, order.id, { reason: ifUnpaid }, SYSTEM) : ok(order);
  });
}
