import { refunds } from "@/drizzle/schema/orders";
import { recordChange } from "@/lib/commerce/orders/change-order";
import type { Author, Order, Refund } from "@/lib/commerce/orders/order";
import { formatMoney } from "@/lib/core/money";
import { present } from "@/lib/core/result";
import type { Tx } from "@/lib/platform/context";
import { notifyStaff } from "@/lib/support/notifications/notify";
import { roomInPayments } from "./across-payments";
import { dueMinor } from "./amounts";

export type NewRefund = Pick<Refund, "amountMinor" | "lines" | "reason"> &
  Partial<Pick<Refund, "paymentId" | "eventId" | "cause" | "reasonKind" | "conversationId">>;

/** The caller holds the order's lock and has checked the amount. By default it goes back through the first payment with room for it. */
export async function insertRefund(tx: Tx, order: Order, refund: NewRefund, by: Author): Promise<Refund> {
  const { amountMinor, lines, reason, reasonKind, eventId, conversationId } = refund;
  const isNotOwed = lines.length === 0 && amountMinor <= -dueMinor(order);
  const room = await roomInPayments(tx, order);
  const now = tx.now();
  const [row] = await tx.db
    .insert(refunds)
    .values({
      ...{ amountMinor, lines, reason, reasonKind, eventId, conversationId },
      ...(by.type === "buyer" && { actionId: by.actionId, conversationId: by.conversationId }),
      cause: refund.cause ?? (isNotOwed ? "difference" : "claim"),
      id: tx.newId("ref"),
      orderId: order.id,
      paymentId: refund.paymentId ?? (room.find(({ roomMinor }) => roomMinor >= amountMinor) ?? room[0])?.id,
      status: "requested",
      statusAt: now,
      requestedMinor: amountMinor,
      requestedAt: now,
    })
    .returning();
  return present(row, "the refund");
}

/** Puts a request in the Returns queue and tells staff. */
export async function raiseRefund(tx: Tx, order: Order, request: NewRefund, by: Author): Promise<Refund> {
  const refund = await insertRefund(tx, order, request, by);
  const { id: refundId, amountMinor, lines } = refund;
  await recordChange(tx, order.id, "refund_requested", by, { refundId, amountMinor, lines });
  await notifyStaff(tx, {
    kind: "refund_requested",
    title: `A refund of ${formatMoney(amountMinor, order.currency)} is waiting on order ${order.number}`,
    path: "/console/refunds",
    about: order.id,
    data: {
      orderId: order.id,
      number: order.number,
      source: order.source,
      refundId,
      amountMinor,
      currency: order.currency,
    },
  });
  return refund;
}
