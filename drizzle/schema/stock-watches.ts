import { index, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { variants } from "./catalog";
import { instant } from "./columns";
import { buyers } from "./identity";
import { conversations } from "./journal";

/** A buyer who waits for a variant. The row goes in the transaction that tells them, so they are told once. */
export const stockWatches = pgTable(
  "stock_watches",
  {
    id: text().primaryKey(),
    buyerId: text()
      .notNull()
      .references(() => buyers.id, { onDelete: "cascade" }),
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    variantId: text()
      .notNull()
      .references(() => variants.id, { onDelete: "cascade" }),
    /** Proven when it was set. */
    email: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.buyerId, table.variantId),
    index().on(table.variantId),
    index().on(table.conversationId),
  ],
);
