import { eq } from "drizzle-orm";
import { storeChanges } from "@/drizzle/schema/orders";
import { recordChange, withAnyOrder } from "@/lib/commerce/orders/change-order";
import type { Order, StaffAuthor, StoreChangeRow } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { findStoreChange } from "@/lib/commerce/orders/queries/store-change";
import { whyNotApprove } from "@/lib/commerce/orders/refunds/decide-refund";
import { ok, present, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { Ctx, Tx } from "@/lib/platform/context";
import { endStoreChange } from "./end";
import { sendToStore } from "./submit";

type Work = (tx: Tx, order: Order, row: StoreChangeRow) => Promise<Refusal | undefined>;

async function decide(ctx: Ctx, changeId: string, work: Work): Promise<Result<Order>> {
  const found = await findStoreChange(ctx, changeId);
  if (!found) return refuse("not_found", "change_not_found", "There is no such change.");
  return withAnyOrder(ctx, found.orderId, async (tx, order) => {
    const row = order.storeChanges.find(({ id, status }) => id === changeId && status === "awaiting_approval");
    if (!row) return refuse("conflict", "change_moved_on", "That change no longer waits for a decision.");
    return (await work(tx, order, row)) ?? ok(present(await readOrder(tx, order.id), "the order"));
  });
}

/** A cancellation that refunds is held to the same limit as any refund. */
export function approveStoreChange(ctx: Ctx, changeId: string, by: StaffAuthor): Promise<Result<Order>> {
  return decide(ctx, changeId, async (tx, order, row) => {
    const amountMinor = (row.change.type === "cancel" && row.change.refundMinor) || undefined;
    const refusal = amountMinor && (await whyNotApprove(tx, order, amountMinor, by));
    if (refusal) return refusal;
    await tx.db
      .update(storeChanges)
      .set({ status: "submitted", statusAt: tx.now() })
      .where(eq(storeChanges.id, changeId));
    await sendToStore(tx, row);
    await recordChange(tx, order.id, "store_change_approved", by, { changeId, amountMinor });
  });
}

/** The buyer reads `note`. */
export function declineStoreChange(ctx: Ctx, changeId: string, note: string, by: StaffAuthor): Promise<Result<Order>> {
  return decide(
    ctx,
    changeId,
    async (tx, order, row) => void (await endStoreChange(tx, order, row, { status: "declined", note }, by)),
  );
}
