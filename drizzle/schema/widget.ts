import { pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { buyers } from "./identity";

/** Which buyer each signed-in customer of the host site is. */
export const hostCustomers = pgTable("host_customers", {
  /** The host site's own id: the `sub` of the tokens that it signs. */
  customerId: text().primaryKey(),
  buyerId: text()
    .notNull()
    .unique()
    .references(() => buyers.id, { onDelete: "cascade" }),
  createdAt: instant().notNull(),
});
