import { and, asc, between, desc, eq, gt, inArray, lt } from "drizzle-orm";
import { conversations, events } from "@/drizzle/schema/journal";
import type { Event, EventKind } from "@/lib/core/vocabulary/events";
import type { Ctx } from "@/lib/platform/context";

export type Conversation = typeof conversations.$inferSelect;
export type EventRow = typeof events.$inferSelect;

/** Notes and signals never reach a buyer. */
export const BUYER_KINDS: readonly EventKind[] = ["message", "reply", "said"];
export const INPUT_KINDS: readonly EventKind[] = ["message", "signal"];
export const ALL_KINDS: readonly EventKind[] = ["message", "signal", "reply", "said", "note"];

export async function readConversation(ctx: Ctx, id: string): Promise<Conversation | null> {
  const [row] = await ctx.db.select().from(conversations).where(eq(conversations.id, id));
  return row ?? null;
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

export async function readEvents(
  ctx: Ctx,
  conversationId: string,
  { kinds, limit, after = 0, before }: EventRange,
): Promise<EventRow[]> {
  const backwards = before !== undefined;
  const rows = await ctx.db
    .select()
    .from(events)
    .where(
      and(
        eq(events.conversationId, conversationId),
        inArray(events.kind, [...kinds]),
        gt(events.position, after),
        backwards ? lt(events.position, before) : undefined,
      ),
    )
    .orderBy(backwards ? desc(events.position) : asc(events.position))
    .limit(limit);
  return backwards ? rows.reverse() : rows;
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
  return {
    position,
    eventId,
    author,
    text: body.text,
    surfaces: body.surfaces ?? [],
    at: at.toISOString(),
    ...(body.input && { input: body.input }),
    ...(replyTo !== null && { replyTo }),
    ...(body.staff && { staffName: body.staff.name }),
  };
}
