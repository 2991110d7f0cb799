import { and, inArray, type SQL } from "drizzle-orm";
import { outbox } from "@/drizzle/schema/platform";
import type { Tx } from "@/lib/platform/context";
import type { PersonalData } from "@/lib/platform/personal-data";

async function blank(tx: Tx, theirs: SQL): Promise<void> {
  // Without its payload an effect can be neither run nor retried.
  await tx.db
    .update(outbox)
    .set({ status: "cancelled", dueAt: null, leaseToken: null })
    .where(and(theirs, inArray(outbox.status, ["pending", "running", "unknown", "failed"])));
  await tx.db.update(outbox).set({ payload: {}, result: null, error: null }).where(theirs);
}

export const outboxPersonalData: PersonalData = {
  name: "outsideEffects",
  export: (ctx, { conversationIds }) =>
    ctx.db
      .select({ kind: outbox.kind, status: outbox.status, createdAt: outbox.createdAt })
      .from(outbox)
      .where(inArray(outbox.conversationId, conversationIds)),
  eraseConversations: (tx, conversationIds) => blank(tx, inArray(outbox.conversationId, conversationIds)),
  eraseOrders: (tx, orderIds) => blank(tx, inArray(outbox.about, orderIds)),
};
