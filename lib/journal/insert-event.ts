import { and, eq, type SQL, sql } from "drizzle-orm";
import { conversations, type EventBody, events } from "@/drizzle/schema/journal";
import { TIMES } from "@/lib/core/limits";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import type { Author, EventKind } from "@/lib/core/vocabulary/events";
import { type Ctx, later } from "@/lib/platform/context";
import type { Database } from "@/lib/platform/db/connect";
import { publish } from "@/lib/platform/live/publish";
import { type EventRow, INPUT_KINDS } from "./queries";

export type NewEvent = {
  conversationId: string;
  eventId: string;
  author: Author;
  kind: EventKind;
  body: EventBody;
  contentHash: string | null;
  /** For a reply: its input, whose session it belongs to however late it is written. */
  replyTo?: Pick<EventRow, "position" | "session">;
  at: Date;
};

export type Saved = { outcome: "accepted" | "duplicate"; event: EventRow };

type Inserted = { event: EventRow; leaseToken: string | null; attempts: number };

/**
 * Takes the next position and writes the event in one statement, which also takes the conversation's lock.
 * A used event id fails the whole statement on the unique index, so it uses up no position.
 */
export async function insertEvent(
  ctx: Ctx,
  db: Database,
  event: NewEvent,
  more: { set?: SQL; where?: SQL } = {},
): Promise<Inserted | null> {
  const { conversationId, eventId, author, kind, body, contentHash, replyTo, at } = event;
  const idleSince = later(at, -TIMES.sessionIdleMs).toISOString();
  const activity = replyTo
    ? sql``
    : sql`, session = session + (saved = 0 or last_event_at < ${idleSince})::int, last_event_at = greatest(last_event_at, ${at.toISOString()})`;
  const [row] = await db.execute<{
    position: number;
    session: number;
    held: boolean;
    leaseToken: string | null;
    attempts: number;
  }>(sql`
    with next as (
      update ${conversations}
      set saved = saved + 1 ${INPUT_KINDS.includes(kind) ? sql`, last_input = saved + 1` : sql``} ${activity} ${more.set ? sql`, ${more.set}` : sql``}
      where ${and(eq(conversations.id, conversationId), more.where)}
      returning saved, coalesce(${replyTo?.session ?? null}, session) as session, held, lease_token, attempts
    ), inserted as (
      insert into ${events} (conversation_id, position, event_id, session, author, kind, body, content_hash, held, reply_to, at)
      select ${conversationId}, saved, ${eventId}, session, ${author}, ${kind}, ${JSON.stringify(body)}::jsonb, ${contentHash}, held,
        ${replyTo?.position ?? null}::int, ${at.toISOString()}::timestamptz
      from next
    )
    select saved as position, session, held, lease_token as "leaseToken", attempts from next`);
  if (!row) return null;
  publish(ctx, `conversation:${conversationId}`, "conversations");
  const { position, session, held, leaseToken, attempts } = row;
  return { event: { ...event, position, session, held, replyTo: replyTo?.position ?? null }, leaseToken, attempts };
}

export const EVENT_ID_INDEX = "events_event_id";

/** For an event id that the index refused: the same content is a duplicate, and other content is a mistake. */
export async function readOriginal(db: Database, repeat: NewEvent): Promise<Result<Saved, "event_id_reused">> {
  const [row] = await db
    .select()
    .from(events)
    .where(
      and(
        eq(events.conversationId, repeat.conversationId),
        eq(events.eventId, repeat.eventId),
        eq(events.author, repeat.author),
      ),
    );
  const original = present(row, "the original event");
  // An erased event has no hash left. A late redelivery of it must not bring its text back.
  if (original.contentHash === null || original.contentHash === repeat.contentHash)
    return ok({ outcome: "duplicate", event: original });
  return refuse("invalid", "event_id_reused", "That eventId was already used for a different message.");
}
