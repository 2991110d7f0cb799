import { type Order, type OrderLine, type OrderRow, pickUnits, type Refund } from "@/lib/commerce/orders/order";
import { roundedQuotient, sum } from "@/lib/commerce/quotes/shares";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { LineUnits, PaymentStatus, RefundLine, RefundStatus } from "@/lib/core/vocabulary/orders";

function refundsIn(order: Order, ...statuses: RefundStatus[]): Refund[] {
  return order.refunds.filter(({ status }) => statuses.includes(status));
}

/** Returned, or promised and on its way. */
export function committedMinor(order: Order): number {
  return sum(refundsIn(order, "approved", "refunded").map(({ amountMinor }) => amountMinor));
}

/** What staff can still approve. */
export function refundableMinor(order: Order): number {
  return order.paidMinor - committedMinor(order);
}

/** What can still be asked for, which also leaves out the requests that wait for a decision. */
export function unclaimedMinor(order: Order): number {
  const waitingMinor = sum(refundsIn(order, "requested").map(({ amountMinor }) => amountMinor));
  return Math.max(0, refundableMinor(order) - waitingMinor);
}

/** The units of a line that no standing refund covers, and what was paid for them. */
export function unclaimedOf(order: Order, line: OrderLine): { quantity: number; amountMinor: number } {
  const claims = refundsIn(order, "requested", "approved", "refunded")
    .flatMap(({ lines }) => lines)
    .filter(({ lineId }) => lineId === line.id);
  return {
    quantity: line.quantity - sum(claims.map(({ quantity }) => quantity)),
    amountMinor: line.totalMinor - sum(claims.map(({ amountMinor }) => amountMinor)),
  };
}

function unclaimedUnits(order: Order): LineUnits[] {
  return order.lines
    .map((line) => ({ lineId: line.id, quantity: unclaimedOf(order, line).quantity }))
    .filter(({ quantity }) => quantity > 0);
}

export type RefundPrice = { lines: RefundLine[]; shippingMinor: number; amountMinor: number };

/**
 * What these units are worth, or all that is left. Each share comes out of what remains of its line, and
 * shipping goes with the last unit, so refunds in any steps add up to exactly what was paid.
 */
export function priceRefund(order: Order, units: LineUnits[] = unclaimedUnits(order)): Result<RefundPrice> {
  const picked = pickUnits(order, units, (line) => unclaimedOf(order, line).quantity);
  if (!picked) return refuse("conflict", "nothing_to_refund", "Nothing more can be refunded for those items.");
  const lines = picked.map(({ line, quantity }) => {
    const left = unclaimedOf(order, line);
    const amountMinor = roundedQuotient(BigInt(left.amountMinor) * BigInt(quantity), BigInt(left.quantity));
    return { lineId: line.id, quantity, amountMinor };
  });
  const unitsIn = (some: LineUnits[]): number => sum(some.map(({ quantity }) => quantity));
  const last = unitsIn(lines) === unitsIn(unclaimedUnits(order));
  const shippingMinor = last ? order.totalMinor - sum(order.lines.map(({ totalMinor }) => totalMinor)) : 0;
  const worthMinor = shippingMinor + sum(lines.map(({ amountMinor }) => amountMinor));
  const amountMinor = Math.min(worthMinor, unclaimedMinor(order));
  return amountMinor > 0
    ? ok({ lines, shippingMinor, amountMinor })
    : refuse("conflict", "nothing_to_refund", `Nothing is left to refund on order ${order.number}.`);
}

/** Returning a second payment leaves the order paid. */
export function paymentStatusOf({ paidMinor, refundedMinor, totalMinor }: OrderRow): PaymentStatus {
  const keptMinor = paidMinor - refundedMinor;
  if (keptMinor >= totalMinor) return "paid";
  if (paidMinor === 0) return "unpaid";
  return keptMinor === 0 ? "refunded" : "partly_refunded";
}
