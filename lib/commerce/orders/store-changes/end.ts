import { eq } from "drizzle-orm";
import { storeChanges } from "@/drizzle/schema/orders";
import { recordChange } from "@/lib/commerce/orders/change-order";
import { type Author, EXTERNAL, type Order, type StoreChangeRow, SYSTEM } from "@/lib/commerce/orders/order";
import { dueMinor, unclaimedMinor } from "@/lib/commerce/orders/refunds/amounts";
import { raiseRefund } from "@/lib/commerce/orders/refunds/raise-refund";
import { settleRefund } from "@/lib/commerce/orders/refunds/settle-refund";
import { updateRefund } from "@/lib/commerce/orders/refunds/with-refund";
import type { BoundOrder } from "@/lib/core/vocabulary/store-changes";
import { readConversation } from "@/lib/journal/queries";
import type { Tx } from "@/lib/platform/context";
import { openCase } from "@/lib/support/open-case";

export type Ending =
  | { status: "done" }
  /** Either the order is no longer as it was agreed on, or the store said no, for the reason in `note`. */
  | { status: "failed"; changed?: (keyof BoundOrder)[]; note?: string }
  | { status: "declined"; note: string };

const NO_ADDRESS = { name: "", email: "", line1: "", city: "", region: "", postalCode: "", country: "" };

async function afterFailure(tx: Tx, order: Order, row: StoreChangeRow, note: string | undefined): Promise<void> {
  const refund = order.refunds.find(({ id, status }) => id === row.refundId && status === "approved");
  // Staff can then approve it again, decline it, or pay it back in the store, which settles it here.
  if (refund && row.change.type === "refund") await updateRefund(tx, refund, { status: "requested" });
  // Where a buyer asked, the turn that tells them opens the case in their conversation.
  if (row.conversationId !== null && (await readConversation(tx, row.conversationId))?.closed === false) return;
  await openCase(tx, {
    ...{
      conversationId: null,
      rule: "store_refused",
      priority: "high",
      details: note,
      dedupeKey: `store_change:${row.id}`,
    },
    title: `Order ${order.number}: this was not done in the store. ${row.summary}`,
    concerns: { type: "order", id: order.id },
  });
}

/** What the store then holds and is not owed waits for staff, like any refund. */
async function afterSuccess(tx: Tx, order: Order, { change, refundId, conversationId }: StoreChangeRow): Promise<void> {
  // The copy has settled it already, unless staff have found it done by looking.
  if (change.type === "refund" && refundId) await settleRefund(tx, refundId, {}, EXTERNAL);
  if (change.type !== "edit" && change.type !== "cancel") return;
  const [amountMinor, reason] =
    change.type === "edit"
      ? [-dueMinor(order), "An edit lowered the total"]
      : [unclaimedMinor(order), "The order was cancelled"];
  if (amountMinor > 0) await raiseRefund(tx, order, { amountMinor, lines: [], reason, conversationId }, SYSTEM);
}

/** The caller holds the order's lock, and has seen that the change is open. */
export async function endStoreChange(
  tx: Tx,
  order: Order,
  row: StoreChangeRow,
  ending: Ending,
  by: Author = EXTERNAL,
): Promise<void> {
  const { id: changeId, change } = row;
  await tx.db
    .update(storeChanges)
    // The address is of no more use here, and erasure then has one place less to look.
    .set({
      note: null,
      ...ending,
      statusAt: tx.now(),
      ...(change.type === "readdress" && { change: { ...change, address: NO_ADDRESS } }),
    })
    .where(eq(storeChanges.id, changeId));
  if (ending.status === "failed") await afterFailure(tx, order, row, ending.note);
  if (ending.status === "done") await afterSuccess(tx, order, row);
  // A refund that is paid back has its own entry and its own news.
  if (ending.status !== "done" || change.type !== "refund")
    await recordChange(tx, order.id, `store_change_${ending.status}`, by, { changeId });
}
