import { refunds } from "@/drizzle/schema/orders";
import type { Order, Refund } from "@/lib/commerce/orders/order";
import { type Payment, readPayments } from "@/lib/commerce/orders/queries/read-order";
import { sum } from "@/lib/commerce/quotes/shares";
import { present } from "@/lib/core/result";
import type { Tx } from "@/lib/platform/context";
import { updateRefund } from "./with-refund";

/** Each payment, with how much of it is not promised back yet. */
export async function roomInPayments(tx: Tx, order: Order): Promise<(Payment & { roomMinor: number })[]> {
  const committed = order.refunds.filter(({ status }) => status === "approved" || status === "refunded");
  return (await readPayments(tx, order.id)).map((payment) => {
    const own = committed.filter(({ paymentId }) => paymentId === payment.id);
    return { ...payment, roomMinor: payment.amountMinor - sum(own.map(({ amountMinor }) => amountMinor)) };
  });
}

/**
 * Approves a refund that the order can bear. Stripe returns no more of a payment than it took, so where an order was
 * paid in parts the refund may become one for each. The first keeps the lines.
 */
export async function approveAcrossPayments(
  tx: Tx,
  order: Order,
  refund: Refund,
  { amountMinor = refund.amountMinor, note }: { amountMinor?: number; note?: string },
): Promise<Refund[]> {
  const all = await roomInPayments(tx, order);
  const ownFirst = all.toSorted((a, b) => Number(b.id === refund.paymentId) - Number(a.id === refund.paymentId));
  let leftMinor = amountMinor;
  const parts = ownFirst.flatMap(({ id: paymentId, roomMinor }) => {
    const partMinor = Math.min(leftMinor, Math.max(0, roomMinor));
    leftMinor -= partMinor;
    return partMinor > 0 ? { paymentId, amountMinor: partMinor } : [];
  });
  const [first, ...rest] = leftMinor === 0 && all.some(({ provider }) => provider === "stripe") ? parts : [];
  const requestedMinor = refund.requestedMinor - sum(rest.map((part) => part.amountMinor));
  const approved = [
    await updateRefund(tx, refund, { status: "approved", note, requestedMinor, amountMinor, ...first }),
  ];
  for (const part of rest) {
    const own = { id: tx.newId("ref"), actionId: null, eventId: null, lines: [], note: null };
    const [row] = await tx.db
      .insert(refunds)
      .values({ ...present(approved[0], "the refund"), ...part, ...own, requestedMinor: part.amountMinor })
      .returning();
    approved.push(present(row, "the refund's next part"));
  }
  return approved;
}
