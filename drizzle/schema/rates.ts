import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** No index but the key's, so that counting is a heap-only update. */
export const rateWindows = pgTable("rate_windows", {
  /** A keyed hash, since what is counted may be an email or a network address. */
  key: text().primaryKey(),
  spent: integer().notNull(),
  endsAt: instant().notNull(),
});
