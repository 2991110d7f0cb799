import { sql } from "drizzle-orm";
import { index, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { orders } from "./orders";

/** A Stripe Checkout session whose page the buyer may have been given. An order has at most one. */
export const checkoutSessions = pgTable(
  "checkout_sessions",
  {
    /** Stripe's. */
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .unique()
      .references(() => orders.id, { onDelete: "cascade" }),
    expiresAt: instant().notNull(),
    /** When to ask Stripe about it, in case no webhook comes. Null once it is known to be closed. */
    checkAt: instant(),
  },
  (table) => [index().on(table.checkAt).where(sql`${table.checkAt} is not null`)],
);
