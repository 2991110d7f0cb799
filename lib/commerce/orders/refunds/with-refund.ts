import { eq } from "drizzle-orm";
import { refunds } from "@/drizzle/schema/orders";
import { withAnyOrder } from "@/lib/commerce/orders/change-order";
import type { Order, Refund } from "@/lib/commerce/orders/order";
import { present, type Result, refuse } from "@/lib/core/result";
import { REFUND_STATUS_LABELS, type RefundStatus } from "@/lib/core/vocabulary/orders";
import type { Ctx, Tx } from "@/lib/platform/context";

const TRANSITIONS: Record<RefundStatus, readonly RefundStatus[]> = {
  requested: ["approved", "rejected", "withdrawn"],
  approved: ["refunded", "failed"],
  // A bank can send money back days after the provider reported success.
  refunded: ["failed"],
  rejected: [],
  failed: [],
  withdrawn: [],
};

/** Runs `work` under the order's lock, if the refund can move to `next`. */
export async function withRefund(
  ctx: Ctx,
  refundId: string,
  next: RefundStatus,
  work: (tx: Tx, order: Order, refund: Refund) => Promise<Result<Refund>>,
): Promise<Result<Refund>> {
  const [found] = await ctx.db.select({ orderId: refunds.orderId }).from(refunds).where(eq(refunds.id, refundId));
  if (!found) return refuse("not_found", "refund_not_found", "There is no such refund.");
  return withAnyOrder(ctx, found.orderId, async (tx, order) => {
    const refund = present(
      order.refunds.find(({ id }) => id === refundId),
      "the refund",
    );
    if (TRANSITIONS[refund.status].includes(next)) return work(tx, order, refund);
    const label = REFUND_STATUS_LABELS[refund.status].toLowerCase();
    return refuse("conflict", "refund_moved_on", `That cannot be done to this refund. Its status is: ${label}.`);
  });
}

export async function updateRefund(
  tx: Tx,
  { id }: Refund,
  fields: Partial<Refund> & Pick<Refund, "status">,
): Promise<Refund> {
  const [row] = await tx.db
    .update(refunds)
    .set({ ...fields, statusAt: tx.now() })
    .where(eq(refunds.id, id))
    .returning();
  return present(row, "the refund");
}
