import { z } from "zod";
import { storeChanges } from "@/drizzle/schema/orders";
import type { Order, StoreChangeRow } from "@/lib/commerce/orders/order";
import { present } from "@/lib/core/result";
import type { Tx } from "@/lib/platform/context";
import type { Effect } from "@/lib/platform/outbox/effect";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import { bindOrder } from "./bound";

export const WRITE_TO_STORE: Effect<{ orderId: string; changeId: string }> = {
  kind: "store.change",
  payload: z.object({ orderId: z.string(), changeId: z.string() }),
};

export function sendToStore(tx: Tx, { id: changeId, orderId }: StoreChangeRow): Promise<unknown> {
  return enqueue(
    tx,
    WRITE_TO_STORE,
    { orderId, changeId },
    { about: orderId, lane: `store:${orderId}`, dedupeKey: changeId },
  );
}

type NewChange = Pick<StoreChangeRow, "change" | "summary"> &
  Partial<Pick<StoreChangeRow, "actionId" | "conversationId" | "refundId">> & { needsApproval?: boolean };

/** The caller holds the order's lock. The change is bound to `order`, as it was agreed. */
export async function addStoreChange(
  tx: Tx,
  order: Order,
  { needsApproval, ...fields }: NewChange,
): Promise<StoreChangeRow> {
  const [row] = await tx.db
    .insert(storeChanges)
    .values({
      ...{ ...fields, id: tx.newId("chg"), orderId: order.id, bound: bindOrder(tx, order, fields.change) },
      ...{ status: needsApproval ? "awaiting_approval" : "submitted", statusAt: tx.now(), requestedAt: tx.now() },
    })
    .returning();
  const added = present(row, "the store change");
  if (!needsApproval) await sendToStore(tx, added);
  return added;
}
