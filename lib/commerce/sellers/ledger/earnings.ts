import type { Order, OrderLine } from "@/lib/commerce/orders/order";
import { refusedOf } from "@/lib/commerce/orders/parcels";
import { isOwedFor, owedMinor } from "@/lib/commerce/orders/refunds/amounts";
import { roundedQuotient, shareOut, sum } from "@/lib/commerce/quotes/shares";

/** What the buyer paid for a line, less tax. Tax and shipping stay with the shop. */
export function netMinor({ totalMinor, taxMinor }: OrderLine): number {
  return totalMinor - taxMinor;
}

/**
 * What has been refunded of each line. A refund falls on the lines that it names. The rest falls first on a
 * second payment and on shipping, and then on what is left of every line, so a full refund leaves exactly nothing.
 */
function refundedByLine(order: Order): number[] {
  const { lines, refunds, status, paidMinor } = order;
  const totals = lines.map((line) => line.totalMinor);
  if (status === "cancelled") return totals;
  const committed = refunds.filter((refund) => refund.status === "approved" || refund.status === "refunded");
  const standing = committed.filter(({ cause }) => cause !== "difference");
  const claims = standing.flatMap((refund) => {
    const asked = refund.lines.map(({ amountMinor }) => amountMinor);
    const granted = shareOut(Math.min(refund.amountMinor, sum(asked)), asked);
    return refund.lines.map(({ lineId }, index) => ({ lineId, amountMinor: granted[index] ?? 0 }));
  });
  const amountOf = (some: { amountMinor: number }[]): number => sum(some.map(({ amountMinor }) => amountMinor));
  // What was in a refused parcel was never paid for, and earns as little as what was refunded.
  const kept = lines.map((line) => line.totalMinor - amountOf(refusedOf(order, line)));
  const left = lines.map((line, index) =>
    Math.max(0, (kept[index] ?? 0) - amountOf(claims.filter(({ lineId }) => lineId === line.id))),
  );
  const shopsOwnMinor = Math.max(paidMinor - amountOf(committed) + amountOf(standing), owedMinor(order)) - sum(kept);
  const restMinor = Math.max(0, amountOf(standing) - amountOf(claims) - shopsOwnMinor);
  const shares = shareOut(Math.min(restMinor, sum(left)), left);
  return totals.map((total, index) => total - (left[index] ?? 0) + (shares[index] ?? 0));
}

/** An exchange's difference counts as part of the price of the line that it is on. */
function withDifferences(order: Order): Order {
  const swapped = order.exchanges.filter((exchange) => isOwedFor(exchange, order)).flatMap(({ lines }) => lines);
  const lines = order.lines.map((line) => {
    const own = swapped.filter(({ lineId }) => lineId === line.id);
    return {
      ...line,
      totalMinor: line.totalMinor + sum(own.map(({ differenceMinor }) => differenceMinor)),
      taxMinor: line.taxMinor + sum(own.map(({ differenceTaxMinor }) => differenceTaxMinor)),
    };
  });
  return { ...order, lines };
}

export type Earnings = { sale: number; commission: number; refund: number; commission_returned: number };

/** What a seller's entries for a paid order must add up to, by kind. */
export function earningsOf(bought: Order, sellerId: string, commissionBasisPoints: number): Earnings {
  const order = withDifferences(bought);
  const refunded = refundedByLine(order);
  const own = order.lines.flatMap((line, index) => {
    if (line.sellerId !== sellerId || line.totalMinor === 0) return [];
    const refundedNet = roundedQuotient(BigInt(refunded[index] ?? 0) * BigInt(netMinor(line)), BigInt(line.totalMinor));
    return [{ sold: netMinor(line), refundedNet }];
  });
  const sale = sum(own.map(({ sold }) => sold));
  const refund = sum(own.map(({ refundedNet }) => refundedNet));
  const commissionOn = (minor: number): number =>
    roundedQuotient(BigInt(minor) * BigInt(commissionBasisPoints), 10_000n);
  return {
    sale,
    commission: 0 - commissionOn(sale),
    refund: 0 - refund,
    commission_returned: commissionOn(sale) - commissionOn(sale - refund),
  };
}
