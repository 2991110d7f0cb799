import {
  beyondLinesMinor,
  type Exchange,
  type Order,
  type OrderLine,
  type OrderRow,
  pickUnits,
  type Refund,
  standingExchanges,
  standingStoreExchanges,
} from "@/lib/commerce/orders/order";
import { refusedOf } from "@/lib/commerce/orders/parcels";
import { roundedQuotient, sum } from "@/lib/commerce/quotes/shares";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Result, refuse } from "@/lib/core/result";
import { isCashWithCourier } from "@/lib/core/vocabulary/order-view";
import {
  isStanding,
  type LineUnits,
  type PaymentStatus,
  type RefundLine,
  type RefundStatus,
  unitsToShip,
} from "@/lib/core/vocabulary/orders";
import { movesMoney } from "@/lib/core/vocabulary/stores";

function refundsIn(order: Order, ...statuses: RefundStatus[]): Refund[] {
  return order.refunds.filter(({ status }) => statuses.includes(status));
}

/** Returned, or promised and on its way. */
export function committedMinor(order: Order): number {
  return sum(refundsIn(order, "approved", "refunded").map(({ amountMinor }) => amountMinor));
}

/** A dearer replacement is paid for before it is sent, or else to its courier. A cheaper one is credited once it is sent. */
export function isOwedFor({ status, differenceMinor }: Exchange, { paymentMethod }: OrderRow): boolean {
  if (status === "shipped") return true;
  return (status === "approved" || status === "received") && differenceMinor > 0 && paymentMethod !== "on_delivery";
}

/** What the buyer pays in all: the total, less the parcels that they refused, with the differences of their exchanges. */
export function owedMinor({ totalMinor, waivedMinor, exchangeMinor }: OrderRow): number {
  return totalMinor - waivedMinor + exchangeMinor;
}

/** What they have paid, less what has gone or is going back because it was not owed. */
export function paidTowardsMinor({ paidMinor, refunds }: Order): number {
  const notOwed = refunds.filter((refund) => refund.cause !== "claim" && isStanding(refund));
  return paidMinor - sum(notOwed.map(({ amountMinor }) => amountMinor));
}

/** What is left to pay. Below zero, the shop holds more than it is owed. */
export function dueMinor(order: Order): number {
  return owedMinor(order) - paidTowardsMinor(order);
}

/** What a payment recorded now would be of. For a cancelled order that is what was asked for, refused parcels and all. */
export function askedMinor(order: Order): number {
  return dueMinor(order) + (order.status === "cancelled" ? order.waivedMinor : 0);
}

/** What staff can still approve. */
export function refundableMinor(order: Order): number {
  return order.paidMinor - committedMinor(order);
}

/** What can still be asked for. It takes in cash that the courier has, and leaves out the requests that wait. */
export function unclaimedMinor(order: Order): number {
  const waitingMinor = sum(refundsIn(order, "requested").map(({ amountMinor }) => amountMinor));
  return Math.max(0, refundableMinor(order) + (isCashWithCourier(order) ? dueMinor(order) : 0) - waitingMinor);
}

/** How many units of a line the refunds of these statuses cover. */
export function unitsRefunded(order: Order, { id }: OrderLine, ...statuses: RefundStatus[]): number {
  const covered = refundsIn(order, ...statuses).flatMap(({ lines }) => lines.filter(({ lineId }) => lineId === id));
  return sum(covered.map(({ quantity }) => quantity));
}

function exchangedOf(order: Order, { id, remoteId, quantity, totalMinor }: OrderLine): RefundLine[] {
  const here = standingExchanges(order).flatMap(({ lines }) => lines.filter(({ lineId }) => lineId === id));
  const atStore = standingStoreExchanges(order)
    .flatMap(({ change }) => change.lines)
    .filter(({ lineId }) => lineId === remoteId);
  const units = sum(atStore.map((each) => each.quantity)) - Math.max(0, (atStore[0]?.outOf ?? quantity) - quantity);
  const amountMinor = roundedQuotient(BigInt(totalMinor) * BigInt(Math.max(0, units)), BigInt(quantity));
  return units > 0 ? [...here, { lineId: id, quantity: units, amountMinor }] : here;
}

export function unitsExchanged(order: Order, line: OrderLine): number {
  return sum(exchangedOf(order, line).map(({ quantity }) => quantity));
}

/** The units of a line that are back and were not sent back for an exchange. */
export function unitsBackForRefund(order: Order, line: OrderLine): number {
  const swapped = order.exchanges.filter(
    ({ status, sendBack }) => status === "received" || (status === "shipped" && sendBack),
  );
  const units = swapped.flatMap(({ lines }) => lines.filter(({ lineId }) => lineId === line.id));
  return Math.max(0, line.returnedQuantity - sum(units.map(({ quantity }) => quantity)));
}

/** The units of a line that were paid for and that no standing refund or exchange covers, and what was paid for them. */
export function unclaimedOf(order: Order, line: OrderLine): { quantity: number; amountMinor: number } {
  const refunded = refundsIn(order, "requested", "approved", "refunded")
    .flatMap(({ lines }) => lines)
    .filter(({ lineId }) => lineId === line.id);
  const claims = [...refunded, ...exchangedOf(order, line), ...refusedOf(order, line)];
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

/** Names what has a claim on these units already. */
export function whatCovers(order: Order, units: LineUnits[]): string[] {
  return order.lines.flatMap((line) => {
    const { quantity: left } = unclaimedOf(order, line);
    const over = units.some(({ lineId, quantity }) => lineId === line.id && quantity > left);
    const claims = {
      refund: unitsRefunded(order, line, "requested", "approved", "refunded"),
      exchange: unitsExchanged(order, line),
    };
    return Object.entries(claims).flatMap(([by, covered]) =>
      over && covered > 0 ? t("refund.covered", { by, covered, quantity: line.quantity, title: line.title }) : [],
    );
  });
}

/** What was paid for so many of the line's unclaimed units. */
export function shareOf(order: Order, line: OrderLine, quantity: number): RefundLine {
  const left = unclaimedOf(order, line);
  const amountMinor = roundedQuotient(BigInt(left.amountMinor) * BigInt(quantity), BigInt(left.quantity));
  return { lineId: line.id, quantity, amountMinor };
}

export type RefundPrice = { lines: RefundLine[]; shippingMinor: number; amountMinor: number };

/**
 * What these units are worth, or all that is left. Each share comes out of what remains of its line, and
 * shipping goes with the last unit, so refunds in any steps add up to exactly what was paid.
 */
export function priceRefund(order: Order, units: LineUnits[] = unclaimedUnits(order)): Result<RefundPrice> {
  const picked = pickUnits(order, units, (line) => unclaimedOf(order, line).quantity);
  if (!picked)
    return refuse("conflict", "nothing_to_refund", [t("refund.nothingLeft"), ...whatCovers(order, units)].join(" "));
  const lines = picked.map(({ line, quantity }) => shareOf(order, line, quantity));
  const unitsIn = (some: LineUnits[]): number => sum(some.map(({ quantity }) => quantity));
  // Whoever keeps a replacement has had something delivered.
  const last = unitsIn(lines) === unitsIn(unclaimedUnits(order)) && standingExchanges(order).length === 0;
  // Dropping them would leave what is still owed for them as it is. An edit takes both away.
  const isUnsent = picked.some(({ line, quantity }) => unitsToShip(line) > 0 && quantity > line.shippedQuantity);
  if (order.paymentStatus === "partly_paid" && isUnsent && !last)
    return refuse("conflict", "partly_paid", t("refusal.partly_paid", { number: order.number }));
  const shippingMinor = last ? beyondLinesMinor(order) : 0;
  const worthMinor = shippingMinor + sum(lines.map(({ amountMinor }) => amountMinor));
  const amountMinor = Math.min(worthMinor, unclaimedMinor(order));
  return amountMinor > 0
    ? ok({ lines, shippingMinor, amountMinor })
    : refuse("conflict", "nothing_to_refund", t("refusal.nothing_to_refund", { number: order.number }));
}

/** Returning a second payment leaves the order paid. */
export function paymentStatusOf(order: Order): PaymentStatus {
  const { paidMinor, refundedMinor } = order;
  const keptMinor = paidMinor - refundedMinor;
  const isShort = movesMoney(order) && order.status !== "cancelled" && dueMinor(order) > 0;
  if (keptMinor >= owedMinor(order) && !isShort) return "paid";
  if (paidMinor === 0) return "unpaid";
  if (keptMinor === 0) return "refunded";
  return isShort ? "partly_paid" : "partly_refunded";
}
