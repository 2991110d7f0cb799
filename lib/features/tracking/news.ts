import type { OrderView } from "@/lib/core/vocabulary/order-view";
import type { RefundStatus } from "@/lib/core/vocabulary/orders";
import { set } from "@/lib/core/vocabulary/patches";
import { within } from "@/lib/engine/fact";
import { type Flow, shownNow } from "@/lib/engine/flow";
import {
  addressChanged,
  orderAccepted,
  orderCancelled,
  orderDelivered,
  orderOverpaid,
  orderPaid,
  orderShipped,
  paymentOffered,
  refundApproved,
  refundFailed,
  refundPaid,
  refundRejected,
  requestDeclined,
} from "./replies/news";

/** The order is read when the news is told. News that it has overtaken is left to the signal that follows. */
export function orderNews(
  tell: typeof orderAccepted,
  holds: (order: OrderView) => boolean = () => true,
): Flow<{ orderId: string }> {
  return async ({ orderId }, scene, call) => {
    const read = await call("read_order_news", { id: orderId });
    if (!read.value || !holds(read.value)) return {};
    return {
      say: [tell({ order: within(read, read.value) })],
      patches: [set("order", { number: read.value.number, ...shownNow(scene) })],
    };
  };
}

const parcelNews: Flow<{ orderId: string; parcel?: number }> = (signal, ...turn) =>
  orderNews(
    ({ order }) => orderShipped({ order }, signal.parcel ?? order.value.parcels.length),
    ({ status }) => status !== "cancelled",
  )(signal, ...turn);

const paymentNews: Flow<{ orderId: string; paymentId?: string }> = async (signal, scene, call, assistant) => {
  const payment = await call("read_payment_news", { orderId: signal.orderId, paymentId: signal.paymentId });
  return orderNews(({ order }) => orderPaid({ order, payment }))(signal, scene, call, assistant);
};

function refundNews(tell: typeof refundPaid, ...statuses: RefundStatus[]): Flow<{ orderId: string; refundId: string }> {
  return async ({ orderId, refundId }, scene, call) => {
    const read = await call("read_order_news", { id: orderId });
    const refund = read.value?.refunds.find(({ id, status }) => id === refundId && statuses.includes(status));
    if (!read.value || !refund) return {};
    return {
      say: [tell({ order: within(read, read.value), refund: within(read, refund) })],
      patches: [set("order", { number: read.value.number, ...shownNow(scene) })],
    };
  };
}

export const NEWS = {
  order_accepted: orderNews(orderAccepted, ({ status }) => status !== "cancelled"),
  order_payment_offered: orderNews(paymentOffered, ({ howToPay }) => howToPay !== null),
  order_paid: paymentNews,
  order_shipped: parcelNews,
  order_delivered: orderNews(orderDelivered),
  order_cancelled: orderNews(orderCancelled),
  order_address_changed: orderNews(addressChanged),
  order_request_declined: orderNews(requestDeclined),
  order_overpaid: refundNews(orderOverpaid, "requested", "approved"),
  refund_approved: refundNews(refundApproved, "approved"),
  refund_rejected: refundNews(refundRejected, "rejected"),
  refund_paid: refundNews(refundPaid, "refunded"),
  refund_failed: refundNews(refundFailed, "failed"),
};
