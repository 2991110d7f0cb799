import { index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { SummaryEntry } from "@/lib/core/vocabulary/summaries";
import { instant } from "./columns";
import { conversations } from "./journal";

export const summaryEntries = pgTable(
  "summary_entries",
  {
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    /** What the entry is about. A later entry about the same thing replaces it. */
    about: text().notNull(),
    topic: text().notNull(),
    part: text().$type<NonNullable<SummaryEntry["part"]>>(),
    kind: text().$type<SummaryEntry["kind"]>().notNull(),
    text: text().notNull(),
    session: integer().notNull(),
    firstPosition: integer().notNull(),
    lastPosition: integer().notNull(),
    quotation: jsonb().$type<NonNullable<SummaryEntry["quotation"]>>(),
    writtenBy: text().$type<SummaryEntry["writtenBy"]>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.about] }),
    index().on(table.conversationId, table.lastPosition),
  ],
);

export const summaryRuns = pgTable("summary_runs", {
  conversationId: text()
    .primaryKey()
    .references(() => conversations.id, { onDelete: "cascade" }),
  /** Set when a run starts and cleared when it commits: both its lease and the pause before a retry. */
  leaseUntil: instant(),
});
