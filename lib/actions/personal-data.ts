import { and, inArray, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import type { PersonalData } from "@/lib/platform/personal-data";
import { IS_OPEN, move, unclaimed } from "./machine";

export const actionsPersonalData: PersonalData = {
  name: "confirmations",
  export: (ctx, { conversationIds }) =>
    ctx.db
      .select({
        id: pendingActions.id,
        kind: pendingActions.kind,
        status: pendingActions.status,
        summary: pendingActions.summary,
        history: pendingActions.history,
      })
      .from(pendingActions)
      .where(inArray(pendingActions.conversationId, conversationIds)),
  async eraseConversations(tx, conversationIds) {
    const theirs = inArray(pendingActions.conversationId, conversationIds);
    for (const action of await tx.db.select().from(pendingActions).where(and(theirs, IS_OPEN))) {
      await move(tx, await unclaimed(tx, action), "invalidate", "erased");
    }
    // The total stays for the accounts. The digest goes, since a guessed address could be tested against it.
    const summary = sql`${pendingActions.summary} || '{"title": "", "lines": [], "details": []}'`;
    await tx.db
      .update(pendingActions)
      .set({ request: {}, snapshot: {}, summary, digest: "", changes: null, reason: null })
      .where(theirs);
  },
};
