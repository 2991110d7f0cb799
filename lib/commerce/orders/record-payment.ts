import { payments } from "@/drizzle/schema/orders";
import { formatMoney } from "@/lib/core/money";
import { ok, type Result, refuse } from "@/lib/core/result";
import { isOwing, type PaymentProvider } from "@/lib/core/vocabulary/orders";
import { isEventId } from "@/lib/journal/hash-event-ids";
import type { Ctx, Tx } from "@/lib/platform/context";
import { openCase } from "@/lib/support/open-case";
import { recordChange, updateOrder, withOrder } from "./change-order";
import { type Author, type Order, SYSTEM } from "./order";
import { readPayments } from "./queries/read-order";
import { rebalance } from "./rebalance";
import { askedMinor } from "./refunds/amounts";
import { raiseRefund } from "./refunds/raise-refund";

/** `page` is the page that it was paid on, which asked for its own amount and may have been replaced since. */
export type NewPayment = {
  eventId: string;
  provider: PaymentProvider;
  reference?: string;
  page?: { amountMinor: number; round: number };
};

/**
 * Records payment of all that is owed; a repeated `eventId` changes nothing. Money that has arrived is always recorded:
 * for an order that was cancelled or paid already, it opens a refund request and a case.
 */
export function recordPayment(
  ctx: Ctx,
  orderId: string,
  { page, ...payment }: NewPayment,
  by: Author,
): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    if ((await readPayments(tx, order.id)).some(({ eventId }) => isEventId(eventId, payment.eventId))) return ok(order);
    const paidBefore = !isOwing(order);
    if (paidBefore && payment.provider === "manual")
      return refuse("conflict", "already_paid", `Order ${order.number} has been paid already.`);

    const paymentId = tx.newId("pay");
    const amountMinor = page?.amountMinor ?? (paidBefore ? order.totalMinor : askedMinor(order));
    await tx.db.insert(payments).values({ ...payment, id: paymentId, orderId: order.id, amountMinor, at: tx.now() });
    await updateOrder(tx, order, { paidMinor: order.paidMinor + amountMinor, paymentUrl: null });
    const detail = { paymentId, amountMinor };
    if (paidBefore || order.status === "cancelled") return ok(await returnSurplus(tx, order, detail, by));
    return ok(
      page && page.round !== order.paymentRound
        ? await rebalance(tx, order, { kind: "paid", by, detail })
        : await recordChange(tx, order.id, "paid", by, detail),
    );
  });
}

async function returnSurplus(
  tx: Tx,
  order: Order,
  { paymentId, amountMinor }: { paymentId: string; amountMinor: number },
  by: Author,
): Promise<Order> {
  const reason = order.status === "cancelled" ? "Paid after it was cancelled" : "Paid twice";
  const refund = await raiseRefund(tx, order, { amountMinor, lines: [], reason, paymentId, cause: "surplus" }, SYSTEM);
  // The case has no conversation, whose lock would have had to come before the order's.
  await openCase(tx, {
    conversationId: null,
    buyerId: order.buyerId,
    rule: "payment_to_return",
    title: `Order ${order.number}: ${reason.toLowerCase()}. Refund ${formatMoney(amountMinor, order.currency)}`,
    subject: { type: "order", id: order.id },
    priority: "high",
    dedupeKey: `surplus:${paymentId}`,
  });
  return recordChange(tx, order.id, "surplus_paid", by, { paymentId, amountMinor, refundId: refund.id });
}
