import { and, eq, inArray } from "drizzle-orm";
import { standingChecks } from "@/drizzle/schema/checks";
import { publish } from "@/lib/platform/live/publish";
import type { PersonalData } from "@/lib/platform/personal-data";

const { conversationId, position, expects, value, note } = standingChecks;

/** A check is replayed from its turn's record, so it goes when that does. */
export const checksPersonalData: PersonalData = {
  name: "repliesMarkedWrong",
  export: (ctx, { conversationIds }) =>
    ctx.db
      .select({ conversationId, position, expects, value, note })
      .from(standingChecks)
      .where(inArray(conversationId, conversationIds)),
  async eraseConversations(tx, ids) {
    const { count } = await tx.db.delete(standingChecks).where(inArray(conversationId, ids));
    if (count > 0) publish(tx, "checks");
  },
  async eraseTurns(tx, id, positions) {
    const { count } = await tx.db
      .delete(standingChecks)
      .where(and(eq(conversationId, id), inArray(position, positions)));
    if (count > 0) publish(tx, "checks");
  },
};
