import { isDeepStrictEqual } from "node:util";
import { and, eq, gte } from "drizzle-orm";
import { orderLines, payments } from "@/drizzle/schema/orders";
import { recordChange, updateLine, updateOrder } from "@/lib/commerce/orders/change-order";
import type { Author, Order } from "@/lib/commerce/orders/order";
import { insertRefund } from "@/lib/commerce/orders/refunds/raise-refund";
import { settleRefund } from "@/lib/commerce/orders/refunds/settle-refund";
import { updateRefund } from "@/lib/commerce/orders/refunds/with-refund";
import { formatAddress } from "@/lib/core/addresses/format-address";
import type { OrderEventDetail, OrderEventKind } from "@/lib/core/vocabulary/orders";
import type { Tx } from "@/lib/platform/context";
import { REPORTED_REFUND, type ReportedLine, type ReportedOrder, reportedPaymentStatus } from "./reported-order";

const EXTERNAL: Author = { type: "external" };

const STATUS_EVENTS: Record<ReportedOrder["status"], OrderEventKind> = {
  placed: "reported",
  partly_shipped: "shipped",
  shipped: "shipped",
  delivered: "delivered",
  cancelled: "cancelled",
};

function differs<Row extends object>(row: Row | undefined, fields: Partial<Row>): boolean {
  return !isDeepStrictEqual({ ...row, ...fields }, row);
}

/** An export knows nothing of delivery or tracking, so it takes neither away. Money on record is never unrecorded. */
function merged(order: Order, report: ReportedOrder): ReportedOrder {
  const keep = (line: ReportedLine): ReportedLine => {
    const known = order.lines[line.position];
    const sameParcel = line.shippedAt && known?.shippedAt;
    return sameParcel ? { ...line, shippedAt: known.shippedAt, tracking: line.tracking ?? known.tracking } : line;
  };
  return {
    ...report,
    status: order.status === "delivered" && report.status === "shipped" ? "delivered" : report.status,
    lines: report.lines.map(keep),
    paidMinor: Math.max(order.paidMinor, report.paidMinor),
    refundedMinor: Math.max(order.refundedMinor, report.refundedMinor),
  };
}

async function writeLines(tx: Tx, order: Order, lines: ReportedLine[]): Promise<void> {
  for (const line of lines) {
    const known = order.lines[line.position];
    if (!known) await tx.db.insert(orderLines).values({ ...line, id: tx.newId("line"), orderId: order.id });
    else if (differs(known, line)) await updateLine(tx, known, line);
  }
  await tx.db.delete(orderLines).where(and(eq(orderLines.orderId, order.id), gte(orderLines.position, lines.length)));
}

/**
 * New refunded money answers the waiting refunds that it covers, approved ones first. The rest is a refund of its own.
 * Returns when each was recorded.
 */
async function writeRefunds(tx: Tx, order: Order, newMinor: number): Promise<Date[]> {
  const waiting = ["approved", "requested"].flatMap((status) => order.refunds.filter((each) => each.status === status));
  const covered = [];
  let leftMinor = newMinor;
  for (const refund of waiting) {
    if (refund.amountMinor > leftMinor) continue;
    covered.push(refund);
    leftMinor -= refund.amountMinor;
  }
  if (leftMinor > 0)
    covered.push(
      await insertRefund(tx, order, { amountMinor: leftMinor, lines: [], reason: REPORTED_REFUND }, EXTERNAL),
    );
  const settledAt = [];
  for (const refund of covered) {
    await updateRefund(tx, refund, { status: "approved" });
    const settled = await settleRefund(tx, refund.id, {}, EXTERNAL);
    if (settled.ok) settledAt.push(settled.value.statusAt);
  }
  return settledAt;
}

/** The caller holds the order's lock. Whatever the buyer asked for and the report shows as done is confirmed to them. */
export async function updateReported(tx: Tx, order: Order, reported: ReportedOrder): Promise<"updated" | "unchanged"> {
  const { terms, status, statusAt, lines, paidMinor, paidAt, refundedMinor, reportedAt } = merged(order, reported);
  const sameLines =
    lines.length === order.lines.length && !lines.some((line) => differs(order.lines[line.position], line));
  if (sameLines && !differs(order, { ...terms, status, paidMinor, refundedMinor })) return "unchanged";

  await writeLines(tx, order, lines);
  const payment = { id: tx.newId("pay"), amountMinor: paidMinor - order.paidMinor, at: paidAt ?? reportedAt };
  if (payment.amountMinor > 0)
    await tx.db.insert(payments).values({ ...payment, orderId: order.id, eventId: payment.id, provider: "external" });
  const readdressed = terms.address && order.address && formatAddress(terms.address) !== formatAddress(order.address);
  const moved = status !== order.status;
  await updateOrder(tx, order, {
    ...{ ...terms, status, paidMinor },
    paymentStatus: reportedPaymentStatus(terms.totalMinor, paidMinor, order.refundedMinor),
    ...(payment.amountMinor > 0 && { paymentStatusAt: payment.at }),
    ...(moved && { statusAt: statusAt ?? reportedAt, cancelReason: status === "cancelled" ? "external" : null }),
    ...(status !== "placed" && { cancelRequestedAt: null }),
    ...((status !== "placed" || readdressed) && { requestedAddress: null }),
  });

  const entries: [OrderEventKind, OrderEventDetail][] = [];
  if (payment.amountMinor > 0) entries.push(["paid", { paymentId: payment.id, amountMinor: payment.amountMinor }]);
  if (readdressed) entries.push(["address_changed", { previousAddress: order.address ?? undefined }]);
  if (moved) entries.push([STATUS_EVENTS[status], {}]);
  if (entries.length === 0 && refundedMinor === order.refundedMinor) entries.push(["reported", {}]);
  for (const [kind, detail] of entries) await recordChange(tx, order.id, kind, EXTERNAL, detail);
  const refundTimes = await writeRefunds(tx, order, refundedMinor - order.refundedMinor);
  const standInTimes = [...order.standInTimes, ...[reportedAt, ...refundTimes].map((at) => at.toISOString())];
  await updateOrder(tx, order, { standInTimes, updatedAt: reportedAt });
  return "updated";
}
