import { z } from "zod";
import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { trackingText as t } from "@/lib/core/messages/words";
import { addressSchema } from "./address";

export const orderStatusSchema = z.enum([
  "needs_review",
  "placed",
  "partly_shipped",
  "shipped",
  "delivered",
  "cancelled",
]);
export type OrderStatus = z.infer<typeof orderStatusSchema>;

/** An order is `partly_paid` when an edit or an exchange has raised what it costs since it was paid. */
export const paymentStatusSchema = z.enum(["unpaid", "partly_paid", "paid", "partly_refunded", "refunded"]);
export type PaymentStatus = z.infer<typeof paymentStatusSchema>;

export const OWING: PaymentStatus[] = ["unpaid", "partly_paid"];

export function isOwing({ paymentStatus }: { paymentStatus: PaymentStatus }): boolean {
  return OWING.includes(paymentStatus);
}

/** In order of preference: the first one that a shop offers is its default. */
export const paymentMethodSchema = z.enum(["online", "on_delivery", "transfer"]);
export type PaymentMethod = z.infer<typeof paymentMethodSchema>;

/** Any but our `own` lives in another system, which has the last word on it. An `external` one is only reported to us. */
export const orderSourceSchema = z.enum(["own", "external", "shopify", "woocommerce"]);
export type OrderSource = z.infer<typeof orderSourceSchema>;

export const paymentProviderSchema = z.enum(["manual", "stripe", "external"]);
export type PaymentProvider = z.infer<typeof paymentProviderSchema>;

export const cancelReasonSchema = z.enum([
  "buyer",
  "staff",
  "lapsed",
  "payment_failed",
  "refunded",
  "external",
  "sent_back",
]);
export type CancelReason = z.infer<typeof cancelReasonSchema>;

/** `approved` is money promised; only `refunded` is money returned. One is `withdrawn` when a later edit overtakes it. */
export const refundStatusSchema = z.enum(["requested", "approved", "refunded", "rejected", "failed", "withdrawn"]);
export type RefundStatus = z.infer<typeof refundStatusSchema>;

/** Asked for, promised or paid back, so that its units and its money are spoken for. */
export function isStanding({ status }: { status: RefundStatus }): boolean {
  return status === "requested" || status === "approved" || status === "refunded";
}

/**
 * A `claim` gives back money that was owed. The others give back money that is not: the `difference` once an edit or an
 * exchange has lowered the cost, and the `surplus` of a second or late payment.
 */
export const refundCauseSchema = z.enum(["claim", "difference", "surplus"]);
export type RefundCause = z.infer<typeof refundCauseSchema>;

export const ORDER_STATUS_LABELS = lazyFields<Record<OrderStatus, string>>({
  needs_review: () => t("status.needs_review"),
  placed: () => t("status.placed"),
  partly_shipped: () => t("status.partly_shipped"),
  shipped: () => t("status.shipped"),
  delivered: () => t("status.delivered"),
  cancelled: () => t("status.cancelled"),
});

export const PAYMENT_STATUS_LABELS = lazyFields<Record<PaymentStatus, string>>({
  unpaid: () => t("paymentStatus.unpaid"),
  partly_paid: () => t("paymentStatus.partly_paid"),
  paid: () => t("paymentStatus.paid"),
  partly_refunded: () => t("paymentStatus.partly_refunded"),
  refunded: () => t("paymentStatus.refunded"),
});

export const PAYMENT_METHOD_LABELS = lazyFields<Record<PaymentMethod, string>>({
  online: () => t("paymentMethod.online"),
  on_delivery: () => t("paymentMethod.on_delivery"),
  transfer: () => t("paymentMethod.transfer"),
});

export const REFUND_STATUS_LABELS = lazyFields<Record<RefundStatus, string>>({
  requested: () => t("refundStatus.requested"),
  approved: () => t("refundStatus.approved"),
  refunded: () => t("refundStatus.refunded"),
  rejected: () => t("refundStatus.rejected"),
  failed: () => t("refundStatus.failed"),
  withdrawn: () => t("refundStatus.withdrawn"),
});

export const trackingSchema = z.object({
  carrier: z.string().trim().max(60).optional(),
  number: z.string().trim().max(100).optional(),
  url: z
    .url({ protocol: /^https?$/ })
    .max(500)
    .optional(),
});
export type Tracking = z.infer<typeof trackingSchema>;

/** Units of one line that left together. */
export type LineShipment = { quantity: number; shippedAt: string; tracking?: Tracking };

type LineCounts = Record<"quantity" | "droppedQuantity" | "shippedQuantity" | "returnedQuantity", number>;

export function unitsToShip({ quantity, droppedQuantity, shippedQuantity }: LineCounts): number {
  return Math.max(0, quantity - droppedQuantity - shippedQuantity);
}

/** Those that have left the shop and are not back. */
export function unitsOut({ shippedQuantity, returnedQuantity }: LineCounts): number {
  return Math.max(0, shippedQuantity - returnedQuantity);
}

/** So many units of one line of an order. */
export const lineUnitsSchema = z.object({ lineId: z.string().max(60), quantity: z.int().positive() });
export type LineUnits = z.infer<typeof lineUnitsSchema>;

const refundLineSchema = lineUnitsSchema.extend({ amountMinor: z.int() });
export type RefundLine = z.infer<typeof refundLineSchema>;

/** In whose name an order was changed. */
export const orderAuthorSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("buyer"), conversationId: z.string(), actionId: z.string() }),
  z.object({ type: z.literal("staff"), id: z.string(), name: z.string() }),
  z.object({ type: z.literal("seller"), id: z.string(), name: z.string() }),
  z.object({ type: z.literal("system") }),
  z.object({ type: z.literal("external") }),
]);
export type OrderAuthor = z.infer<typeof orderAuthorSchema>;

export const orderEventKindSchema = z.enum([
  "placed",
  "accepted",
  "payment_offered",
  "paid",
  "surplus_paid",
  "shipped",
  "delivered",
  "cancel_requested",
  "cancelled",
  "restocked",
  "address_requested",
  "address_changed",
  "refund_requested",
  "refund_approved",
  "refund_rejected",
  "refunded",
  "refund_failed",
  "returned",
  "parcel_refused",
  "request_declined",
  "reported",
  "edited",
  "refund_withdrawn",
  "exchange_requested",
  "exchange_approved",
  "exchange_rejected",
  "exchange_received",
  "exchange_shipped",
  "exchange_stock_released",
  "store_change_requested",
  "store_change_approved",
  "store_change_declined",
  "store_change_done",
  "store_change_failed",
]);
export type OrderEventKind = z.infer<typeof orderEventKindSchema>;

/** How many of one item an order had before an edit, and has after it. */
const lineChangeSchema = z.object({
  title: z.string(),
  sellerId: z.string().nullable(),
  before: z.int(),
  after: z.int(),
});
export type LineChange = z.infer<typeof lineChangeSchema>;

export const orderEventDetailSchema = z.object({
  amountMinor: z.int().optional(),
  paymentId: z.string().optional(),
  refundId: z.string().optional(),
  exchangeId: z.string().optional(),
  changeId: z.string().optional(),
  changes: z.array(lineChangeSchema).optional(),
  previousTotalMinor: z.int().optional(),
  lines: z.array(lineUnitsSchema).optional(),
  tracking: trackingSchema.optional(),
  /** Personal, like `tracking` and `previousAddress`: erasure removes all three. */
  note: z.string().optional(),
  previousAddress: addressSchema.optional(),
});
export type OrderEventDetail = z.infer<typeof orderEventDetailSchema>;

/** "#w-1001" and "W1001" name the same order. */
export function orderNumberKey(number: string): string {
  return number.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export const shippingStopSchema = z.enum(["refund", "change_requested", "paused", "hold", "unpaid"]);
export type ShippingStop = z.infer<typeof shippingStopSchema>;

/** Each completes "Do not ship: …". */
export const SHIPPING_STOPS: Record<ShippingStop, string> = {
  refund: "a refund is waiting",
  change_requested: "the buyer has asked for a change",
  paused: "a case has paused it",
  hold: "its conversation is on hold",
  unpaid: "it has not been paid for",
};
