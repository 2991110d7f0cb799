import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, primaryKey, real, text } from "drizzle-orm/pg-core";
import type { Criteria, CriteriaTally, GapKind, GapStatus, RemedyKind } from "@/lib/core/vocabulary/gaps";
import type { TextRange } from "@/lib/core/vocabulary/reading";
import type { MessageAddress } from "@/lib/core/vocabulary/teaching";
import { bytes, instant } from "./columns";
import { conversations } from "./journal";

/** What a message is compared by, and for a gap the mean of its wordings'. */
const sketch = () => ({
  matter: text().notNull(),
  vector: bytes(),
  encoder: text(),
  stems: jsonb().$type<string[][]>().notNull(),
  thingness: real().notNull(),
});

/** One need that buyers had and the assistant did not meet. All but what staff did is worked out from its messages. */
export const gaps = pgTable(
  "gaps",
  {
    id: text().primaryKey(),
    ...sketch(),
    /** How many wordings its sketch is the mean of. */
    weight: integer().notNull().default(1),
    status: text().$type<GapStatus>().notNull().default("open"),
    kind: text().$type<GapKind>().notNull(),
    conversations: integer().notNull().default(0),
    handoffs: integer().notNull().default(0),
    /** Conversations by the shop's day on which each last asked. */
    days: jsonb().$type<Record<string, number>>().notNull().default({}),
    criteria: jsonb().$type<CriteriaTally>(),
    /** The most typical first. Their words stay in the journal, and are redacted when they are read. */
    examples: jsonb().$type<MessageAddress[]>().notNull().default([]),
    lastAt: instant().notNull(),
    remedy: text().$type<RemedyKind>(),
    remedyBy: text(),
    remedyAt: instant(),
    checkedAt: instant(),
    /** What came of asking its wordings again. Null where that was cut short. */
    result: jsonb().$type<{ asked: number; answered: number }>(),
    closedAt: instant(),
    dismissed: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.status, table.conversations, table.lastAt, table.id),
    index().on(table.status, table.kind, table.conversations, table.lastAt, table.id),
    index().on(table.lastAt),
    index("gaps_unchecked").on(table.remedyAt).where(sql`${table.remedyAt} is not null and ${table.checkedAt} is null`),
  ],
);

/** A message that did not get what it asked for. */
export const gapMessages = pgTable(
  "gap_messages",
  {
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    gapId: text()
      .notNull()
      .references(() => gaps.id),
    kind: text().$type<GapKind>().notNull(),
    /** The case that it led to. */
    caseId: text(),
    /** A hash that is the same for messages which ask the same in the same words. */
    wording: text().notNull(),
    /** The part of the message that asks. */
    asking: jsonb().$type<TextRange>().notNull(),
    /** What stands for those words: the thing searched for, redacted, or the reason for a handoff that had no words. */
    subject: text(),
    criteria: jsonb().$type<Criteria>(),
    ...sketch(),
    at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.position] }),
    index().on(table.gapId, table.at),
    index().on(table.wording),
    index().on(table.at),
  ],
);

/** One row: the moment up to which turns have been searched for gaps. */
export const gapProgress = pgTable("gap_progress", {
  only: boolean().primaryKey().default(true),
  readTo: instant().notNull(),
});
