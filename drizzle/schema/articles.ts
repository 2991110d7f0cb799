import { boolean, index, integer, jsonb, pgTable, real, text } from "drizzle-orm/pg-core";
import type { ArticleTranslation } from "@/lib/core/vocabulary/articles";
import { instant } from "./columns";

export const articles = pgTable(
  "articles",
  {
    id: text().primaryKey(),
    title: text().notNull(),
    /** Sent to the buyer word for word. */
    body: text().notNull(),
    /** Other ways in which buyers ask for it. */
    questions: text().array().notNull(),
    translations: jsonb().$type<ArticleTranslation[]>().notNull().default([]),
    published: boolean().notNull(),
    sample: boolean().notNull(),
    /** Its title and body are a part of one of the connected store's policies. */
    mirrored: boolean().notNull().default(false),
    /** A sample that would be published, but for the connected store. */
    setAside: boolean().notNull().default(false),
    /** Counts edits. A reply records the version that it came from. */
    version: integer().notNull(),
    /** The vectors of the title, each question and the body, then of each translation's, end to end, and the encoder that made them. */
    vectors: real().array(),
    encoderVersion: text(),
    updatedAt: instant().notNull(),
  },
  (table) => [index().on(table.title, table.id)],
);
