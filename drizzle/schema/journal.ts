import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { Author, Channel, EventKind, Input } from "@/lib/core/vocabulary/events";
import type { HostPage } from "@/lib/core/vocabulary/host-page";
import type { Signal } from "@/lib/core/vocabulary/signal";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import { instant } from "./columns";
import { buyers } from "./identity";

export const conversations = pgTable(
  "conversations",
  {
    id: text().primaryKey(),
    buyerId: text()
      .notNull()
      .references(() => buyers.id, { onDelete: "cascade" }),
    channel: text().$type<Channel>().notNull(),
    /** What its buyer is read and answered in. Only a turn changes it. */
    locale: text().notNull().default("en-US"),
    /** A keyed hash of the network address that opened it, for the caps on unpaid orders. */
    networkKey: text(),
    /** The last event's position. */
    saved: integer().notNull().default(0),
    /** The last input's position: a turn is owed while it is past `answered`. */
    lastInput: integer().notNull().default(0),
    answered: integer().notNull().default(0),
    summarised: integer().notNull().default(0),
    /** A handoff asked for a summary up to this position. Kept here, so that no turn writes to the summariser's tables. */
    summaryWanted: integer().notNull().default(0),
    session: integer().notNull().default(0),
    /** Whether a mandatory hold stands, kept here so that capture can stamp a message in one statement. */
    held: boolean().notNull().default(false),
    /** Its buyer was erased, so it takes nothing more. Kept here, so that capture can refuse in its one statement. */
    closed: boolean().notNull().default(false),
    /** Moves whenever something outside a turn may have changed what a turn sees. A turn commits only if it has not. */
    version: integer().notNull().default(0),
    leaseToken: text(),
    leaseUntil: instant(),
    /** How often the oldest unanswered input has been attempted. */
    attempts: integer().notNull().default(0),
    lastEventAt: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.buyerId),
    index().on(table.createdAt, table.id),
    index().on(table.channel, table.createdAt, table.id),
    index("conversations_unanswered").on(table.id).where(sql`${table.lastInput} > ${table.answered}`),
    index("conversations_unsummarised").on(table.id).where(sql`${table.saved} > ${table.summarised}`),
  ],
);

export type EventBody = {
  text: string;
  surfaces?: Surface[];
  input?: Input;
  /** As the sender claimed it. */
  page?: HostPage;
  signal?: Signal;
  /** What a reply is written in. */
  locale?: string;
  staff?: { id: string; name: string };
  /** Copied from another system, so no decision was recorded. */
  imported?: true;
  /** Blanked by erasure or retention. */
  erased?: true;
};

export const events = pgTable(
  "events",
  {
    conversationId: text()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    eventId: text().notNull(),
    session: integer().notNull(),
    author: text().$type<Author>().notNull(),
    kind: text().$type<EventKind>().notNull(),
    body: jsonb().$type<EventBody>().notNull(),
    /** Tells a retry from a reuse of its event id. Null once erased. */
    contentHash: text(),
    /** Saved under a mandatory hold, so never acted on. */
    held: boolean().notNull(),
    replyTo: integer(),
    at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.position] }),
    // With the author in the key, no id that a buyer makes up can shut out a signal or a staff reply.
    uniqueIndex("events_event_id").on(table.conversationId, table.eventId, table.author),
    // A trace finds a session's ends, and the values to redact, without reading the rest of the conversation.
    index().on(table.conversationId, table.session, table.position),
    // A channel must recognise a late redelivery even when erasure has left it no way to find the conversation.
    index("events_erased").on(table.eventId).where(sql`${table.kind} = 'message' and ${table.contentHash} is null`),
    index("events_quoting").on(table.conversationId, table.position).where(sql`${table.body} -> 'input' ? 'quotes'`),
    index("events_forms").on(table.conversationId, table.position).where(sql`${table.body} -> 'input' ? 'form'`),
  ],
);
