import { sql } from "drizzle-orm";
import { index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import { instant } from "./columns";
import { conversations } from "./journal";

/** Phrases that an administrator has given an intent. */
export const taughtExamples = pgTable(
  "taught_examples",
  {
    id: text().primaryKey(),
    /** Redacted before it is stored. */
    text: text().notNull(),
    /** A hash of the text's words, so that teaching a phrase again replaces its intent. */
    phraseKey: text().notNull().unique(),
    intent: text().$type<IntentName>().notNull(),
    /** Where a buyer wrote it, so that it is erased with them. */
    conversationId: text().references(() => conversations.id, { onDelete: "cascade" }),
    taughtBy: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt, table.id), index().on(table.conversationId)],
);

/** Messages worth an administrator's look. Their words stay in the journal. */
export const doubts = pgTable(
  "doubts",
  {
    id: text().primaryKey(),
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    reason: text().$type<"unclear" | "disagreement">().notNull(),
    liveInterpreter: text().notNull(),
    liveIntent: text().$type<IntentName>(),
    shadowInterpreter: text(),
    shadowIntent: text().$type<IntentName>(),
    createdAt: instant().notNull(),
    settledAt: instant(),
  },
  (table) => [
    uniqueIndex().on(table.conversationId, table.position),
    index("doubts_open").on(table.createdAt, table.id).where(sql`${table.settledAt} is null`),
  ],
);
