import type { Author, Refund } from "@/lib/commerce/orders/order";
import { readPayments } from "@/lib/commerce/orders/queries/read-order";
import { type Result, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { type Grant, withGranted } from "./decide-refund";
import { settleRefund } from "./settle-refund";
import { updateRefund, withRefund } from "./with-refund";

type Receipt = { reference?: string };

/** Money that has gone back already, by other means. Nothing is sent, and the buyer hears of it once. */
export function recordRefund(ctx: Ctx, orderId: string, made: Grant & Receipt, by: Author): Promise<Result<Refund>> {
  return withGranted(ctx, orderId, made, by, async (tx, refund) => {
    await updateRefund(tx, refund, { status: "approved", note: made.note });
    return settleRefund(tx, refund.id, { reference: made.reference }, by);
  });
}

/** Staff, or the order's own system, say that they have paid an approved refund back. */
export function confirmPaidBack(ctx: Ctx, refundId: string, receipt: Receipt, by: Author): Promise<Result<Refund>> {
  return withRefund(ctx, refundId, "refunded", async (tx, order, refund) => {
    const payment = (await readPayments(tx, order.id)).find(({ id }) => id === refund.paymentId);
    return payment?.provider === "stripe"
      ? refuse("conflict", "refund_in_progress", "Stripe is paying this refund back, so it must not be paid by hand.")
      : settleRefund(tx, refundId, receipt, by);
  });
}
