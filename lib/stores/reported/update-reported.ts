import { isDeepStrictEqual } from "node:util";
import { and, eq, gte } from "drizzle-orm";
import { orderLines, payments } from "@/drizzle/schema/orders";
import { recordChange, updateLine, updateOrder, writeOrder } from "@/lib/commerce/orders/change-order";
import { EXTERNAL, isErased, type Order } from "@/lib/commerce/orders/order";
import { readTimeline } from "@/lib/commerce/orders/queries/read-order";
import { insertRefund } from "@/lib/commerce/orders/refunds/raise-refund";
import { settleRefund } from "@/lib/commerce/orders/refunds/settle-refund";
import { updateRefund } from "@/lib/commerce/orders/refunds/with-refund";
import { formatAddress } from "@/lib/core/addresses/format-address";
import type { OrderEventDetail, OrderEventKind } from "@/lib/core/vocabulary/orders";
import type { Tx } from "@/lib/platform/context";
import { isBehind, mergeReport, moneyOnly } from "./merge-report";
import { REPORTED_REFUND, type ReportedLine, type ReportedOrder, reportedPaymentStatus } from "./reported-order";

const REPORTS_REMEMBERED = 20;

export const STATUS_EVENTS: Record<ReportedOrder["status"], OrderEventKind> = {
  needs_review: "reported",
  placed: "reported",
  partly_shipped: "shipped",
  shipped: "shipped",
  delivered: "delivered",
  cancelled: "cancelled",
};

export function differs<Row extends object>(row: Row | undefined, fields: Partial<Row>): boolean {
  return !isDeepStrictEqual({ ...row, ...fields }, row);
}

function changes(order: Order, { terms, status, lines, paidMinor, refundedMinor }: ReportedOrder): boolean {
  const sameLines =
    lines.length === order.lines.length && !lines.some((line) => differs(order.lines[line.position], line));
  return !sameLines || differs(order, { ...terms, status, paidMinor, refundedMinor });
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

/** The caller holds the order's lock. An older report never undoes a later change. */
export async function updateReported(
  tx: Tx,
  order: Order,
  report: ReportedOrder,
): Promise<"updated" | "unchanged" | "stale"> {
  if (report.reportedAt < order.updatedAt) return "stale";
  if (!changes(order, mergeReport(order, report, []))) return "unchanged";
  if (!report.dated && order.reportKeys.includes(report.key)) return "stale";
  const formerAddresses = (await readTimeline(tx, order.id)).flatMap(({ detail }) => detail.previousAddress ?? []);
  const merged = isBehind(order, report) ? moneyOnly(order, report) : mergeReport(order, report, formerAddresses);
  if (!changes(order, merged)) return "stale";
  await writeReport(tx, order, merged);
  return "updated";
}

/** Whatever the buyer asked for and the report shows as done is confirmed to them. */
async function writeReport(tx: Tx, order: Order, report: ReportedOrder): Promise<void> {
  const { terms, status, statusAt, lines, paidMinor, paidAt, refundedMinor, reportedAt, key } = report;
  await writeLines(tx, order, lines);
  const payment = { id: tx.newId("pay"), amountMinor: paidMinor - order.paidMinor, at: paidAt ?? reportedAt };
  if (payment.amountMinor > 0)
    await tx.db.insert(payments).values({ ...payment, orderId: order.id, eventId: payment.id, provider: "external" });
  const readdressed = terms.address && order.address && formatAddress(terms.address) !== formatAddress(order.address);
  const moved = status !== order.status;
  await writeOrder(tx, order, {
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
  const reportKeys = isErased(order) ? [] : [...order.reportKeys, key].slice(-REPORTS_REMEMBERED);
  await updateOrder(tx, order, { standInTimes, reportKeys, updatedAt: reportedAt });
}
