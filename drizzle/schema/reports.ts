import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { DayFigures, Measure } from "@/lib/core/vocabulary/measures";
import { instant } from "./columns";
import { conversations } from "./journal";

/** A past day's figures, which hold no words. Any row can be deleted: its day is then counted when it is asked for. */
export const reportDays = pgTable(
  "report_days",
  {
    /** What the figures depend on besides the records, such as the shop's time zone. */
    basis: text().notNull(),
    measure: text().$type<Measure>().notNull(),
    day: text().notNull(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    figures: jsonb().$type<DayFigures>().notNull(),
    countedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.basis, table.measure, table.day] }),
    index().on(table.measure, table.endsAt),
  ],
);

export const answerRatings = pgTable(
  "answer_ratings",
  {
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    /** Of the input that was answered. */
    position: integer().notNull(),
    /** Null once it has been taken back. */
    helpful: boolean(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.position] }), index().on(table.at)],
);
