import { and, asc, between, desc, eq, gt, lt, sql } from "drizzle-orm";
import { conversations, events } from "@/drizzle/schema/journal";
import { type Event, type EventKind, quotedPosition } from "@/lib/core/vocabulary/events";
import type { Ctx } from "@/lib/platform/context";
import { type Statement, statement } from "@/lib/platform/db/statement";
import { EVENT_COLUMNS } from "./form-values";

export type Conversation = typeof conversations.$inferSelect;
export type EventRow = typeof events.$inferSelect;

/** Notes and signals never reach a buyer. */
export const BUYER_KINDS: readonly EventKind[] = ["message", "reply", "said"];
export const INPUT_KINDS: readonly EventKind[] = ["message", "signal"];

const selectConversation = statement<{ id: string }>()((db, slot) =>
  db
    .select()
    .from(conversations)
    .where(eq(conversations.id, slot("id"))),
);

export async function readConversation(ctx: Ctx, id: string): Promise<Conversation | null> {
  return (await selectConversation(ctx.db, { id }))[0] ?? null;
}

/** The newest first. */
export function conversationsOf(ctx: Ctx, buyerId: string): Promise<Conversation[]> {
  return ctx.db
    .select()
    .from(conversations)
    .where(eq(conversations.buyerId, buyerId))
    .orderBy(desc(conversations.createdAt));
}

/** With `before`, the last events before it; otherwise the first after `after`. Always oldest first. */
export type EventRange = { kinds: readonly EventKind[]; limit: number; after?: number; before?: number };

export const LAST_POSITION = 2 ** 31 - 1;

function selectEvents(direction: typeof asc): Statement<Required<EventRange> & { id: string }, EventRow[]> {
  return statement<Required<EventRange> & { id: string }>()((db, slot) =>
    db
      .select(EVENT_COLUMNS)
      .from(events)
      .where(
        and(
          eq(events.conversationId, slot("id")),
          sql`${events.kind} = any(${slot("kinds")})`,
          gt(events.position, slot("after")),
          lt(events.position, slot("before")),
        ),
      )
      .orderBy(direction(events.position))
      .limit(slot("limit")),
  );
}

const selectFirst = selectEvents(asc);
const selectLast = selectEvents(desc);

export async function readEvents(
  ctx: Ctx,
  id: string,
  { kinds, limit, after = 0, before }: EventRange,
): Promise<EventRow[]> {
  const range = { id, kinds, limit, after, before: before ?? LAST_POSITION };
  return before === undefined ? selectFirst(ctx.db, range) : (await selectLast(ctx.db, range)).reverse();
}

/** The replies of one decision, whose positions are consecutive. */
export function readEventsBetween(ctx: Ctx, conversationId: string, first: number, last: number): Promise<EventRow[]> {
  return ctx.db
    .select()
    .from(events)
    .where(and(eq(events.conversationId, conversationId), between(events.position, first, last)))
    .orderBy(events.position);
}

export function toEvent({ position, eventId, author, body, at, replyTo }: EventRow): Event {
  const quotes = quotedPosition(body.input);
  return {
    position,
    eventId,
    author,
    text: body.text,
    surfaces: body.surfaces ?? [],
    at: at.toISOString(),
    ...(body.input && { input: body.input }),
    ...(quotes !== undefined && { quotes }),
    ...(replyTo !== null && { replyTo }),
    ...(body.locale && { locale: body.locale }),
    ...(body.staff && { staffName: body.staff.name }),
  };
}
