import { sql } from "drizzle-orm";
import { bigint, index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { orders } from "./orders";

/** A Stripe Checkout session whose page the buyer may have been given. An order has at most one for each round. */
export const checkoutSessions = pgTable(
  "checkout_sessions",
  {
    /** Stripe's. */
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id, { onDelete: "cascade" }),
    round: integer().notNull().default(0),
    amountMinor: bigint({ mode: "number" }).notNull(),
    expiresAt: instant().notNull(),
    /** When to ask Stripe about it, in case no webhook comes. Null once it is known to be closed. */
    checkAt: instant(),
  },
  (table) => [
    uniqueIndex().on(table.orderId, table.round),
    index().on(table.checkAt).where(sql`${table.checkAt} is not null`),
  ],
);
