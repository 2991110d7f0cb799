import { replaceCheckout } from "@/lib/commerce/payments/stripe/follow-order";
import { sum } from "@/lib/commerce/quotes/shares";
import { present } from "@/lib/core/result";
import type { OrderEventDetail, OrderEventKind } from "@/lib/core/vocabulary/orders";
import type { Tx } from "@/lib/platform/context";
import { lockOrder, recordChange, updateOrder } from "./change-order";
import { type Author, type Order, type Refund, SYSTEM } from "./order";
import { readOrder } from "./queries/read-order";
import { dueMinor, isOwedFor, refundableMinor } from "./refunds/amounts";
import { raiseRefund } from "./refunds/raise-refund";
import { updateRefund } from "./refunds/with-refund";

function waitingDifferences({ refunds }: Order): Refund[] {
  return refunds.filter(({ cause, status }) => cause === "difference" && status === "requested");
}

/** What the buyer owes, and what they are to get back, once `before` has become `after`. One of the two is nothing. */
export function balanceAfter(before: Order, after: Order): { dueMinor: number; refundMinor: number } {
  const waiting = waitingDifferences(after);
  const settled = { ...after, refunds: after.refunds.filter((refund) => !waiting.includes(refund)) };
  const claimedMinor = sum(
    settled.refunds.map(({ status, amountMinor }) => (status === "requested" ? amountMinor : 0)),
  );
  // What staff have declined to give back is not asked for again.
  const overMinor = -dueMinor(settled) - Math.max(0, -dueMinor(before));
  return {
    dueMinor: Math.max(0, dueMinor(settled)),
    refundMinor: Math.max(0, Math.min(overMinor, refundableMinor(after) - claimedMinor)),
  };
}

type Change = { kind: OrderEventKind; by: Author; detail: OrderEventDetail };

/**
 * Records a change that the caller has written under the order's lock, and that may have moved what it costs or what has
 * been paid. Money that is over becomes a refund request. Money that is short is asked for in the order's own way.
 */
export async function rebalance(tx: Tx, before: Order, { kind, by, detail }: Change): Promise<Order> {
  const reread = async (): Promise<Order> => present(await readOrder(tx, before.id), "the order");
  const written = await reread();
  const owed = written.exchanges.filter((exchange) => isOwedFor(exchange, written));
  const order = { ...written, exchangeMinor: sum(owed.map(({ differenceMinor }) => differenceMinor)) };
  if (dueMinor(order) === dueMinor(before)) return recordChange(tx, order.id, kind, by, detail);

  const balance = balanceAfter(before, order);
  const isPayable = order.status !== "needs_review" && order.status !== "cancelled";
  const paymentOpen = isPayable && order.paymentMethod === "online" && balance.dueMinor > 0;
  const round = (paymentOpen || order.paymentOpen) && {
    paymentRound: order.paymentRound + 1,
    paymentUrl: null,
    payBy: null,
  };
  await updateOrder(tx, order, { exchangeMinor: order.exchangeMinor, paymentOpen, ...round });
  const overtaken = waitingDifferences(order);
  for (const refund of overtaken) await updateRefund(tx, refund, { status: "withdrawn" });
  const changed = await recordChange(tx, order.id, kind, by, detail);
  for (const { id: refundId, amountMinor } of overtaken)
    await recordChange(tx, order.id, "refund_withdrawn", SYSTEM, { refundId, amountMinor });
  if (round) await replaceCheckout(tx, changed);
  if (balance.refundMinor === 0) return changed;
  const reason = "More was paid than the order now costs";
  await raiseRefund(tx, changed, { amountMinor: balance.refundMinor, lines: [], reason, cause: "difference" }, SYSTEM);
  return reread();
}

/** Opens a new page for the rest of an order that is paid online, once the last has lapsed. Safe to repeat. */
export async function reopenPayment(tx: Tx, orderId: string): Promise<void> {
  const order = present(await lockOrder(tx, orderId), "the order");
  const { paymentMethod, paymentStatus, paymentOpen, status } = order;
  if (paymentMethod !== "online" || paymentStatus !== "partly_paid" || paymentOpen || status === "cancelled") return;
  await updateOrder(tx, order, { paymentOpen: true, paymentRound: order.paymentRound + 1, payBy: null });
  await replaceCheckout(tx, present(await readOrder(tx, orderId), "the order"));
}
