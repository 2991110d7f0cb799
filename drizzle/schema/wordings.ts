import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** An owner's words for a message or a label. Rows are only added, since traces refer to them: the highest version counts. */
export const wordings = pgTable(
  "wordings",
  {
    language: text().notNull(),
    folder: text().notNull(),
    id: text().notNull(),
    version: integer().notNull(),
    /** Null goes back to the original. */
    text: text(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.language, table.folder, table.id, table.version] })],
);
