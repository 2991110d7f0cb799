import { onlyInItsStore, withOrder } from "@/lib/commerce/orders/change-order";
import type { Author, Order, Refund } from "@/lib/commerce/orders/order";
import { readPayments } from "@/lib/commerce/orders/queries/read-order";
import { type Result, refuse } from "@/lib/core/result";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { isEventId } from "@/lib/journal/hash-event-ids";
import type { Ctx, Tx } from "@/lib/platform/context";
import { type Grant, whyNotApprove, withGranted } from "./decide-refund";
import { settleRefund } from "./settle-refund";
import { updateRefund, withRefund } from "./with-refund";

type Receipt = { reference?: string };

/** The buyer's open request for this very amount or these very units, unless Stripe is paying it back already. */
async function requestAnswered(tx: Tx, order: Order, made: Grant): Promise<Refund | undefined> {
  if (order.refunds.some(({ eventId }) => isEventId(eventId, made.eventId))) return undefined;
  const byStripe = (await readPayments(tx, order.id))
    .filter(({ provider }) => provider === "stripe")
    .map(({ id }) => id);
  const sameUnits = ({ lines }: Refund, units: LineUnits[]): boolean =>
    lines.length === units.length &&
    lines.every((line) => units.some(({ lineId, quantity }) => lineId === line.lineId && quantity === line.quantity));
  return order.refunds.find(
    (refund) =>
      refund.eventId === null &&
      (refund.status === "requested" || (refund.status === "approved" && !byStripe.includes(refund.paymentId ?? ""))) &&
      (made.lines
        ? sameUnits(refund, made.lines) && (made.amountMinor ?? refund.amountMinor) === refund.amountMinor
        : made.amountMinor === refund.amountMinor),
  );
}

/**
 * Money that has gone back already, by other means. Nothing is sent, and the buyer hears of it once. Where it is
 * what an open request asks for it settles that one, which would otherwise be paid a second time.
 */
export function recordRefund(ctx: Ctx, orderId: string, made: Grant & Receipt, by: Author): Promise<Result<Refund>> {
  const { eventId, note, reference } = made;
  const settle = async (tx: Tx, refund: Refund): Promise<Result<Refund>> => {
    await updateRefund(tx, refund, { status: "approved", eventId, note });
    return settleRefund(tx, refund.id, { reference }, by);
  };
  return withOrder(ctx, orderId, async (tx, order) => {
    // A caller who names the refunds that they have seen knows of the request, and means another.
    const request = made.seenRefundIds ? undefined : await requestAnswered(tx, order, made);
    if (!request) return withGranted(tx, orderId, made, by, settle);
    const refusal = request.status === "requested" ? await whyNotApprove(tx, order, request.amountMinor, by) : null;
    return refusal ?? settle(tx, request);
  });
}

/** Staff, or the order's own system, say that they have paid an approved refund back. */
export function confirmPaidBack(ctx: Ctx, refundId: string, receipt: Receipt, by: Author): Promise<Result<Refund>> {
  return withRefund(ctx, refundId, "refunded", async (tx, order, refund) => {
    if (storeCan(order, "connected")) return onlyInItsStore(order);
    const payment = (await readPayments(tx, order.id)).find(({ id }) => id === refund.paymentId);
    return payment?.provider === "stripe"
      ? refuse("conflict", "refund_in_progress", "Stripe is paying this refund back, so it must not be paid by hand.")
      : settleRefund(tx, refundId, receipt, by);
  });
}
