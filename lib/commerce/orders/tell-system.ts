import type { NotificationKind } from "@/lib/core/vocabulary/notifications";
import type { OrderEventKind } from "@/lib/core/vocabulary/orders";
import type { Tx } from "@/lib/platform/context";
import { notifyStaff } from "@/lib/support/notifications/notify";
import type { OrderChange } from "./order";

/** Each sentence follows "Order 10001". A refund request is announced where it is raised. */
const NEWS: Partial<Record<OrderEventKind, [kind: NotificationKind, sentence: string]>> = {
  placed: ["order_placed", "has been placed"],
  accepted: ["order_placed", "has been placed"],
  paid: ["order_paid", "has been paid for"],
  cancelled: ["order_cancelled", "has been cancelled"],
  address_changed: ["order_readdressed", "has a new address"],
  cancel_requested: ["cancel_requested", "has a request to cancel it"],
  address_requested: ["address_requested", "has a request to change its address"],
  edited: ["order_edited", "has had its items changed"],
  exchange_requested: ["exchange_requested", "has a request for an exchange"],
  exchange_approved: ["exchange_approved", "has an approved exchange"],
  exchange_rejected: ["exchange_rejected", "has had an exchange declined"],
  refund_withdrawn: ["refund_withdrawn", "has had a refund request withdrawn"],
  exchange_shipped: ["exchange_shipped", "has had a replacement sent"],
};

/** Tells the shop's other systems. Nothing personal is sent: a receiver reads the address with its API key. */
export async function tellSystem(tx: Tx, { kind: change, by, detail, order }: OrderChange): Promise<void> {
  const news = NEWS[change];
  // An order that waits for review is announced once it is accepted. A report is not echoed to its sender.
  if (!news || order.status === "needs_review" || by.type === "external") return;
  const { id: orderId, number, source, status, paymentStatus, paymentMethod, totalMinor, currency } = order;
  const lines = order.lines.map(({ sku, title, quantity, unitMinor }) => ({ sku, title, quantity, unitMinor }));
  const swapped = order.exchanges.find(({ id }) => id === detail.exchangeId);
  const exchange = swapped && {
    id: swapped.id,
    differenceMinor: swapped.differenceMinor,
    lines: swapped.lines.map(({ lineId, sku, title, quantity }) => ({
      ...{ sku, title, quantity },
      replacesSku: order.lines.find(({ id }) => id === lineId)?.sku,
    })),
  };
  await notifyStaff(tx, {
    kind: news[0],
    title: `Order ${number} ${news[1]}`,
    path: `/console/orders/${orderId}`,
    about: orderId,
    data: {
      orderId,
      number,
      source,
      status,
      paymentStatus,
      paymentMethod,
      totalMinor,
      currency,
      lines,
      ...(exchange && { exchange }),
      ...(detail.refundId && { refundId: detail.refundId }),
    },
  });
}
