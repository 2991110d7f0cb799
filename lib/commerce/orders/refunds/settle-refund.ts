import { cancelOrder } from "@/lib/commerce/orders/cancel-order";
import { moveOrder, recordChange, updateLine, updateOrder } from "@/lib/commerce/orders/change-order";
import { type Author, linesToShip, type Order, type Refund, SYSTEM, whyTooLate } from "@/lib/commerce/orders/order";
import { restock } from "@/lib/commerce/orders/restock";
import { formatMoney } from "@/lib/core/money";
import { ok, type Result } from "@/lib/core/result";
import { unitsToShip } from "@/lib/core/vocabulary/orders";
import type { Ctx, Tx } from "@/lib/platform/context";
import { openCase } from "@/lib/support/open-case";
import { unitsBackForRefund, unitsRefunded } from "./amounts";
import { updateRefund, withRefund } from "./with-refund";

/** What was refunded before it shipped is not sent. A reduced refund is a gesture, and the goods still go. */
async function dropUnshipped(tx: Tx, order: Order, refund: Refund): Promise<void> {
  if (order.status === "cancelled") return;
  const whole = order.paymentStatus === "refunded";
  const covered = refund.amountMinor === refund.requestedMinor ? refund.lines : [];
  const waiting = linesToShip(order).map((line) => {
    const left = unitsToShip(line);
    const named = covered.find(({ lineId }) => lineId === line.id)?.quantity ?? 0;
    // Of a line that has partly gone, the units that came back are refunded first.
    const notBack = unitsRefunded(order, line, "refunded") - unitsBackForRefund(order, line) - line.droppedQuantity;
    return { line, lineId: line.id, left, quantity: whole ? left : Math.max(0, Math.min(left, named, notBack)) };
  });
  const nothingLeft = waiting.every(({ left, quantity }) => left === quantity);
  if (nothingLeft && whyTooLate(order) === null) {
    await cancelOrder(tx, order.id, { reason: "refunded" }, SYSTEM);
    return;
  }
  for (const { line, quantity } of waiting)
    await updateLine(tx, line, { droppedQuantity: line.droppedQuantity + quantity });
  if (nothingLeft && order.status === "partly_shipped") await moveOrder(tx, order, "ship");
  await restock(tx, order, waiting);
}

/** Records that the money has been returned. Refunding all of an unshipped order cancels and restocks it. */
export function settleRefund(
  ctx: Ctx,
  refundId: string,
  { reference }: { reference?: string },
  by: Author,
): Promise<Result<Refund>> {
  return withRefund(ctx, refundId, "refunded", async (tx, order, refund) => {
    const { amountMinor, lines } = refund;
    const settled = await updateRefund(tx, refund, { status: "refunded", reference });
    await updateOrder(tx, order, { refundedMinor: order.refundedMinor + amountMinor });
    const changed = await recordChange(tx, order.id, "refunded", by, { refundId, amountMinor, lines });
    // A report from the order's own system also says what became of the goods.
    if (by.type !== "external") await dropUnshipped(tx, changed, refund);
    return ok(settled);
  });
}

/** The provider has taken the refund on, and has not finished it. */
export function awaitRefund(
  ctx: Ctx,
  refundId: string,
  { reference }: { reference?: string },
): Promise<Result<Refund>> {
  return withRefund(ctx, refundId, "refunded", async (tx, _order, refund) =>
    ok(refund.reference ? refund : await updateRefund(tx, refund, { status: "approved", reference })),
  );
}

/** The money did not reach the buyer. It can be refunded again, and a case makes sure that somebody does. */
export function failRefund(ctx: Ctx, refundId: string, note: string, by: Author): Promise<Result<Refund>> {
  return withRefund(ctx, refundId, "failed", async (tx, order, refund) => {
    const { amountMinor, lines } = refund;
    const failed = await updateRefund(tx, refund, { status: "failed" });
    if (refund.status === "refunded")
      await updateOrder(tx, order, { refundedMinor: order.refundedMinor - amountMinor });
    await openCase(tx, {
      conversationId: null,
      buyerId: order.buyerId,
      rule: "refund_failed",
      title: `Order ${order.number}: a refund of ${formatMoney(amountMinor, order.currency)} did not reach the buyer`,
      subject: { type: "order", id: order.id },
      priority: "high",
      dedupeKey: `refund_failed:${refundId}`,
    });
    await recordChange(tx, order.id, "refund_failed", by, { refundId, amountMinor, lines, note });
    return ok(failed);
  });
}
