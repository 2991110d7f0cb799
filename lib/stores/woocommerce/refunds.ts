import { sum } from "@/lib/commerce/quotes/shares";
import type { RemoteRefund } from "@/lib/stores/connected/remote";
import { minorOf } from "./fields";
import { metaOf, type OrderRecord, type RefundRecord } from "./order-record";

const KEY_META = "_throughline_key";
/** What WooCommerce writes, in English, on the refund that it makes up when an order's status is set to `refunded`. */
const MADE_UP = "Order fully refunded.";

/**
 * A refund is saved with its reason, then the gateway is called, and only then is its meta saved. So the key goes in
 * both: the reason finds a refund that is under way, and the meta one whose reason a plug-in has rewritten.
 */
export function labelsFor(key: string): { reason: string; meta_data: object[] } {
  return { reason: `Reference: ${key}`, meta_data: [{ key: KEY_META, value: key }] };
}

function keyOf(refund: RefundRecord): string | null {
  const key = metaOf(refund, KEY_META);
  return typeof key === "string" ? key : (/^Reference: (\S{16,})$/.exec(refund.reason)?.[1] ?? null);
}

/** One that staff recorded by hand is taken at their word. */
function hasMovedMoney(refund: RefundRecord): boolean {
  if (refund.refunded_payment || metaOf(refund, KEY_META)) return true;
  return keyOf(refund) === null && refund.reason !== MADE_UP;
}

/** One that the gateway refuses is deleted, and is then `not_done` again. */
export function refundProgress(order: OrderRecord, key: string): "done" | "running" | "not_done" {
  const refund = order.refunds.find((each) => keyOf(each) === key || each.reason === labelsFor(key).reason);
  if (!refund) return "not_done";
  return refund.refunded_payment || metaOf(refund, KEY_META) ? "done" : "running";
}

export function refundsOf(order: OrderRecord): RemoteRefund[] {
  return order.refunds.filter(hasMovedMoney).map((refund) => ({
    id: String(refund.id),
    key: keyOf(refund),
    amountMinor: minorOf(order.currency, refund.amount),
    lines: refund.line_items
      .map((line) => ({ lineId: String(metaOf(line, "_refunded_item_id")), quantity: Math.ceil(-line.quantity) }))
      .filter(({ lineId, quantity }) => quantity > 0 && order.line_items.some(({ id }) => String(id) === lineId)),
    at: refund.date_created_gmt,
  }));
}

export function unitsRefunded(refunds: RemoteRefund[], lineId: number): number {
  return sum(
    refunds.flatMap(({ lines }) =>
      lines.filter((line) => line.lineId === String(lineId)).map(({ quantity }) => quantity),
    ),
  );
}
