import { and, eq, gt, inArray, isNotNull, ne } from "drizzle-orm";
import { conversations, events } from "@/drizzle/schema/journal";
import { errorsText } from "@/lib/core/messages/words";
import type { PersonalData } from "@/lib/platform/personal-data";
import { revokeLeases } from "./lease";
import { type EventRow, toEvent } from "./queries";
import { speakingTo } from "./speech";

const EXPORTED_AT_ONCE = 25;

export const journalPersonalData: PersonalData = {
  name: "events",
  async *export(ctx, { conversationIds }) {
    for (const conversationId of conversationIds.toSorted()) {
      for (let after: number | undefined = 0; after !== undefined; ) {
        const rows: EventRow[] = await ctx.db
          .select()
          .from(events)
          .where(and(eq(events.conversationId, conversationId), gt(events.position, after), ne(events.kind, "signal")))
          .orderBy(events.position)
          .limit(EXPORTED_AT_ONCE);
        yield* rows.map((row) => ({ conversationId, kind: row.kind, ...toEvent(row), page: row.body.page }));
        after = rows[EXPORTED_AT_ONCE - 1]?.position;
      }
    }
  },
  /** Positions and event ids stay, so that a late redelivery is still a duplicate. */
  async eraseConversations(tx, conversationIds) {
    await revokeLeases(tx, conversationIds);
    await tx.db
      .update(events)
      .set({ body: { text: "", erased: true }, contentHash: null })
      .where(inArray(events.conversationId, conversationIds));
  },
  async eraseTurns(tx, conversationId, positions) {
    const text = await speakingTo(tx, conversationId, () => errorsText("replyRemoved"));
    await tx.db
      .update(events)
      .set({ body: { text } })
      .where(and(eq(events.conversationId, conversationId), inArray(events.replyTo, positions)));
  },
};

export const networkPersonalData: PersonalData = {
  name: "networkAddresses",
  export: (ctx, { conversationIds }) =>
    ctx.db
      .select({ conversationId: conversations.id, keyedHash: conversations.networkKey })
      .from(conversations)
      .where(and(inArray(conversations.id, conversationIds), isNotNull(conversations.networkKey))),
  async eraseConversations(tx, conversationIds) {
    await tx.db.update(conversations).set({ networkKey: null }).where(inArray(conversations.id, conversationIds));
  },
};
