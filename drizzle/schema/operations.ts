import { sql } from "drizzle-orm";
import { index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { buyers } from "./identity";
import { conversations } from "./journal";

const buyerId = () => text().references(() => buyers.id, { onDelete: "cascade" });
const conversationId = () =>
  text()
    .notNull()
    .references(() => conversations.id, { onDelete: "cascade" });

/** A row exists while its health check fails. Whichever replica marks or deletes it is the one that tells staff. */
export const alerts = pgTable("alerts", { name: text().primaryKey(), since: instant().notNull(), toldAt: instant() });

/** While a buyer has one, nothing of theirs is erased, on request or by age. */
export const legalHolds = pgTable("legal_holds", {
  buyerId: buyerId().primaryKey(),
  reason: text().notNull(),
  placedBy: text().notNull(),
  placedAt: instant().notNull(),
});

/** A request outlives a crash, and waits here for as long as money is unsettled. */
export const erasures = pgTable(
  "erasures",
  { buyerId: buyerId().primaryKey(), requestedAt: instant().notNull(), completedAt: instant() },
  (table) => [index("erasures_waiting").on(table.requestedAt).where(sql`${table.completedAt} is null`)],
);

export const erasedConversations = pgTable("erased_conversations", {
  conversationId: conversationId().primaryKey(),
  /** The last position that was blanked. A buyer who comes back writes past it. */
  through: integer().notNull(),
  at: instant().notNull(),
});

export const importedConversations = pgTable("imported_conversations", {
  /** A keyed hash of the other system's id, which may be a phone number. */
  sourceKey: text().primaryKey(),
  conversationId: conversationId().unique(),
});

/** What an imported message's search found, where the file said so. */
export const importedSearches = pgTable(
  "imported_searches",
  {
    conversationId: conversationId(),
    position: integer().notNull(),
    query: text().notNull(),
    results: jsonb().$type<{ sku?: string; title: string }[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.position] })],
);
