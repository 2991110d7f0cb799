import { sql } from "drizzle-orm";
import { bigint, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import type { ModelPurpose } from "@/lib/core/vocabulary/model";
import type { Disagreement } from "@/lib/core/vocabulary/teaching";
import { instant } from "./columns";
import { buyers } from "./identity";
import { conversations } from "./journal";

/** Phrases that an administrator has given an intent. */
export const taughtExamples = pgTable(
  "taught_examples",
  {
    id: text().primaryKey(),
    text: text().notNull(),
    /** A hash of the text's words, so that teaching a phrase again replaces its intent. */
    phraseKey: text().notNull().unique(),
    intent: text().$type<IntentName>().notNull(),
    /** Whose message it came from, so that it is erased with them. */
    buyerId: text().references(() => buyers.id, { onDelete: "cascade" }),
    taughtBy: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt, table.id), index().on(table.buyerId)],
);

/** Buyers' words for something that the catalogue calls otherwise. */
export const synonyms = pgTable(
  "synonyms",
  {
    id: text().primaryKey(),
    phrase: text().notNull(),
    /** The phrase's stems, so that adding it again replaces its meaning. */
    phraseKey: text().notNull().unique(),
    meaning: text().notNull(),
    taughtBy: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt, table.id)],
);

/**
 * A message on which the two interpreters disagreed, or that an administrator has dealt with. Its words stay in the
 * journal. An unclear message needs no row until then: its decision says that it was unclear.
 */
export const unclearMessages = pgTable(
  "doubts",
  {
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    disagreement: jsonb().$type<Disagreement>(),
    at: instant().notNull(),
    settledAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.position] }),
    index("doubts_open").on(table.at).where(sql`${table.settledAt} is null`),
  ],
);

/** Each call to a language model that used tokens. It has no words, and no foreign key that would wait for a turn's lock. */
export const modelCalls = pgTable(
  "model_calls",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    purpose: text().$type<ModelPurpose>().notNull(),
    conversationId: text(),
    position: integer(),
    inputTokens: integer().notNull(),
    outputTokens: integer().notNull(),
    at: instant().notNull(),
  },
  (table) => [index("model_calls_at").on(table.at)],
);
