import { sql } from "drizzle-orm";
import { bigint, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { conversations } from "./journal";

export const settings = pgTable("settings", {
  key: text().primaryKey(),
  value: jsonb().$type<object>().notNull(),
  updatedAt: instant().notNull(),
});

/** `unknown` may or may not have happened; it waits for a look-up, a status or staff. */
export type EffectStatus = "pending" | "running" | "unknown" | "done" | "failed" | "undone" | "cancelled";

export const outbox = pgTable(
  "outbox",
  {
    /** Also the idempotency key given to the outside service. */
    id: text().primaryKey(),
    sequence: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    kind: text().notNull(),
    payload: jsonb().$type<object>().notNull(),
    status: text().$type<EffectStatus>().notNull(),
    /** Effects in one lane run one at a time, in order. */
    lane: text(),
    /** Effects that stand or fall together: when one fails for good, the others are undone. */
    saga: text(),
    /** What it is about, such as an order's id, so that its progress can be shown there. */
    about: text(),
    dedupeKey: text().unique(),
    conversationId: text().references(() => conversations.id, { onDelete: "cascade" }),
    attempts: integer().notNull().default(0),
    /** When to run it, to look it up, or to take it from a dead worker. Null when nothing is to be done. */
    dueAt: instant(),
    leaseToken: text(),
    result: jsonb().$type<object>(),
    error: text(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index().on(table.lane, table.sequence).where(sql`${table.status} in ('pending', 'running')`),
    index().on(table.saga).where(sql`${table.saga} is not null`),
    index().on(table.about).where(sql`${table.about} is not null`),
    index().on(table.conversationId),
    index().on(table.status, table.sequence),
    index().on(table.kind, table.sequence),
  ],
);
