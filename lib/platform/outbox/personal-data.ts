import { and, inArray } from "drizzle-orm";
import { outbox } from "@/drizzle/schema/platform";
import type { PersonalData } from "@/lib/platform/personal-data";

export const outboxPersonalData: PersonalData = {
  name: "outsideEffects",
  export: (ctx, { conversationIds }) =>
    ctx.db
      .select({ kind: outbox.kind, status: outbox.status, createdAt: outbox.createdAt })
      .from(outbox)
      .where(inArray(outbox.conversationId, conversationIds)),
  async eraseConversations(tx, conversationIds) {
    const theirs = inArray(outbox.conversationId, conversationIds);
    // Without its payload an effect can be neither run nor retried.
    await tx.db
      .update(outbox)
      .set({ status: "cancelled", dueAt: null, leaseToken: null })
      .where(and(theirs, inArray(outbox.status, ["pending", "running", "unknown", "failed"])));
    await tx.db.update(outbox).set({ payload: {}, result: null, error: null }).where(theirs);
  },
};
