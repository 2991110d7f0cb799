import { pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** What is secret, or changes often, of the store that the `store` setting names. */
export const storeConnections = pgTable("store_connections", {
  key: text().primaryKey(),
  /** Both are encrypted. */
  credentials: text().notNull(),
  webhookSecret: text().notNull(),
  connectedAt: instant().notNull(),
  /** Why the latest call got no true answer. Null once one has. */
  trouble: text(),
  throttledAt: instant(),
});
