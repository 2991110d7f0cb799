import { index, pgTable, text } from "drizzle-orm/pg-core";
import type { PhotoType } from "@/lib/core/contracts/attachments";
import { bytes, instant } from "./columns";
import { conversations } from "./journal";

/** In the database, so that every replica has them and a backup or an erasure misses none. */
export const attachments = pgTable(
  "attachments",
  {
    id: text().primaryKey(),
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    mediaType: text().$type<PhotoType>().notNull(),
    bytes: bytes().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.conversationId)],
);
