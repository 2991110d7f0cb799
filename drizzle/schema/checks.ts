import { index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { ExpectationKind } from "@/lib/core/vocabulary/rehearsal";
import { instant } from "./columns";
import { conversations } from "./journal";

/** A reply that staff marked wrong, and what it should have been. The buyer's words and their scene stay in the journal. */
export const standingChecks = pgTable(
  "standing_checks",
  {
    id: text().primaryKey(),
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    /** Of the input that the reply answers. */
    position: integer().notNull(),
    expects: text().$type<ExpectationKind>().notNull(),
    value: text().notNull(),
    note: text(),
    markedBy: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [uniqueIndex().on(table.conversationId, table.position), index().on(table.createdAt, table.id)],
);
