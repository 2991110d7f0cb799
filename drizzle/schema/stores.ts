import { boolean, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Where a sweep has got to. It is saved after each page, so that any process can go on with it. */
export type Sweep = {
  beganAt: string;
  /** Null for the whole catalogue. */
  since: string | null;
  /** After the whole catalogue is listed, the store is asked about each product that was `unlisted`. */
  stage: "listing" | "unlisted";
  cursor: string | null;
  /** When it last got through a page. */
  advancedAt?: string;
  done: number;
  total: number;
};

/** What is secret, or changes often, of the store that the `store` setting names. */
export const storeConnections = pgTable("store_connections", {
  key: text().primaryKey(),
  /** Both are encrypted. */
  credentials: text().notNull(),
  webhookSecret: text().notNull(),
  connectedAt: instant().notNull(),
  /** The currency of the built-in products that connecting set aside. */
  previousCurrency: text(),
  /** Why the latest call got no true answer. Null once one has. */
  trouble: text(),
  troubleKind: text().$type<"down" | "throttled" | "revoked">(),
  throttledAt: instant(),
  /** When its permissions, currency, policies and webhooks were last looked at, and what was amiss. */
  checkedAt: instant(),
  warnings: text().array().notNull().default([]),

  sweep: jsonb().$type<Sweep>(),
  sweepDueAt: instant(),
  wholeWanted: boolean().notNull().default(true),
  leaseToken: text(),
  /** No other process sweeps until then. With no token, it is a pause after a failure. */
  leaseUntil: instant(),
  /** In a row. */
  failures: integer().notNull().default(0),
  /** When the latest that has ended began: any sweep, one of the whole catalogue, and one of the orders. */
  syncedAt: instant(),
  wholeSyncedAt: instant(),
  ordersSyncedAt: instant(),
  /** How many more products the store counted than we know of. */
  countGap: integer().notNull().default(0),

  /** Where the store sends its webhooks. Null while it sends none. */
  webhookUrl: text(),
  webhookAt: instant(),
  webhooksDead: boolean().notNull().default(false),
  /** When a webhook last told of a change without naming the product. */
  catalogNoticeAt: instant(),
});

/** Each product that the store has told us of, whether or not it could be put in the catalogue. */
export const storeProducts = pgTable(
  "store_products",
  {
    storeKey: text()
      .notNull()
      .references(() => storeConnections.key, { onDelete: "cascade" }),
    remoteId: text().notNull(),
    /** When we asked for the copy that we hold. */
    readAt: instant().notNull(),
    /** By the store's clock. Null once it is gone: the row stays a while, so that a late copy cannot bring it back. */
    changedAt: instant(),
    /** Why it was left out. */
    fault: text(),
  },
  (table) => [primaryKey({ columns: [table.storeKey, table.remoteId] })],
);
