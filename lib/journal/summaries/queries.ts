import { and, desc, eq, sql } from "drizzle-orm";
import { conversations, events } from "@/drizzle/schema/journal";
import { summaryEntries } from "@/drizzle/schema/summaries";
import type { ConversationSummary } from "@/lib/core/vocabulary/summaries";
import type { Ctx } from "@/lib/platform/context";
import type { Draft } from "./draft";

/** Keeps a read the same size however long the conversation is. */
const LATEST_ENTRIES = 30;

/** Oldest first. */
export async function readLatestEntries(ctx: Ctx, conversationId: string): Promise<Draft[]> {
  const rows = await ctx.db
    .select()
    .from(summaryEntries)
    .where(eq(summaryEntries.conversationId, conversationId))
    .orderBy(desc(summaryEntries.lastPosition), desc(summaryEntries.about))
    .limit(LATEST_ENTRIES);
  return rows.reverse().map(({ conversationId: _, ...entry }) => entry);
}

/** A turn gives `before`, its own position: a summary is not behind for lacking the message being answered. */
export async function readSummary(ctx: Ctx, conversationId: string, before?: number): Promise<ConversationSummary> {
  // Erasure blanks every event at once, so the first one tells whether any are missing.
  const [positions] = await ctx.db
    .select({
      saved: conversations.saved,
      through: conversations.summarised,
      erased: sql<boolean | null>`(${events.body} ->> 'erased')::boolean`,
    })
    .from(conversations)
    .leftJoin(events, and(eq(events.conversationId, conversations.id), eq(events.position, 1)))
    .where(eq(conversations.id, conversationId));
  const { saved = 0, through = 0, erased = false } = positions ?? {};
  const behindBy = Math.max(0, (before === undefined ? saved : before - 1) - through);
  const rows = through === 0 ? [] : await readLatestEntries(ctx, conversationId);
  return {
    state: erased ? "transcript_missing" : through === 0 ? "none" : behindBy > 0 ? "behind" : "current",
    through,
    behindBy,
    entries: rows.map(({ about: _, ...entry }) => entry),
  };
}
