import { isErased, type Order } from "@/lib/commerce/orders/order";
import { formatAddress } from "@/lib/core/addresses/format-address";
import type { Address } from "@/lib/core/vocabulary/address";
import { leadsTo } from "@/lib/core/vocabulary/order-status";
import type { ReportedLine, ReportedOrder } from "./reported-order";

/** Whether a report that gives no time of its own shows the order at a stage that it has since left. */
export function isBehind(order: Order, { dated, status, statusAt }: ReportedOrder): boolean {
  // An export knows nothing of delivery.
  if (dated || status === order.status || (status === "shipped" && order.status === "delivered")) return false;
  const timeKnown = !order.standInTimes.includes(order.statusAt.toISOString());
  if (leadsTo(order.status, status))
    return status === "cancelled" && timeKnown && !!statusAt && statusAt < order.statusAt;
  return !statusAt || statusAt <= order.statusAt;
}

/** An export knows nothing of tracking, and what staff sent from here may not have reached its system yet. */
function mergeLine(order: Order, { dated, status }: ReportedOrder, line: ReportedLine): ReportedLine {
  const known = order.lines[line.position];
  if (!known?.shippedAt) return line;
  const { shippedAt, shippedQuantity, earlierShipments, tracking } = known;
  if (line.shippedAt) return { ...line, shippedAt, earlierShipments, tracking: line.tracking ?? tracking };
  return dated || status !== order.status ? line : { ...line, shippedAt, shippedQuantity, earlierShipments, tracking };
}

function whole(address: Address): string {
  return [formatAddress(address), address.email, address.phone].join(" ");
}

/** An undated report brings back no address that the order has moved on from, and does not blank one. */
function keepsAddress({ dated, terms: { address } }: ReportedOrder, formerAddresses: Address[]): boolean {
  return !dated && (!address || formerAddresses.some((former) => whole(former) === whole(address)));
}

/** What the order becomes. Money on record is never unrecorded, and no report brings back what was erased. */
export function mergeReport(order: Order, report: ReportedOrder, formerAddresses: Address[]): ReportedOrder {
  const erased = isErased(order);
  const { address } = order;
  const email = address?.email || report.terms.email;
  const lines = report.lines.map((line) => mergeLine(order, report, erased ? { ...line, tracking: null } : line));
  return {
    ...report,
    terms: {
      ...report.terms,
      ...(keepsAddress(report, formerAddresses) && { address, email }),
      ...(erased && { address: null, email: null }),
    },
    status: order.status === "delivered" && report.status === "shipped" ? "delivered" : report.status,
    lines,
    paidMinor: Math.max(order.paidMinor, report.paidMinor),
    refundedMinor: Math.max(order.refundedMinor, report.refundedMinor),
  };
}

/** Of a report that is behind, only the money can be news. */
export function moneyOnly(order: Order, report: ReportedOrder): ReportedOrder {
  const terms = Object.keys(report.terms).map((name) => [name, order[name as keyof ReportedOrder["terms"]]]);
  return {
    ...report,
    terms: Object.fromEntries(terms),
    status: order.status,
    lines: order.lines,
    paidMinor: order.paidMinor || report.paidMinor,
    refundedMinor: Math.max(order.refundedMinor, report.refundedMinor),
  };
}
