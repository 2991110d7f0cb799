import { type SQL, sql } from "drizzle-orm";
import { conversations, type EventBody, events } from "@/drizzle/schema/journal";
import { speech } from "@/lib/core/languages/speech";
import type { Ctx, Tx } from "@/lib/platform/context";
import { type Slots, sqlStatement } from "@/lib/platform/db/statement";
import { publish } from "@/lib/platform/live/publish";
import { type Lease, leaseEnd } from "./lease";
import type { EventRow } from "./queries";

/** What a turn rests on: its lease, and the version of the conversation that it loaded. */
export type TurnClaim = { lease: Lease; version: number };

type Guarded = { conversationId: string; leaseToken: string; version: number | null };

/** For another folder's statement to take the conversation's lock with. */
export function lockedIfLeased(slot: Slots<Pick<Guarded, "conversationId" | "leaseToken">>): SQL {
  return sql`select version from ${conversations}
    where id = ${slot("conversationId")} and lease_token = ${slot("leaseToken")} for no key update`;
}

const lock = sqlStatement<Omit<Guarded, "version">, { version: number }>(lockedIfLeased);

/** Takes the conversation's lock for a turn. False if the lease or the version has moved. */
export async function lockForTurn(tx: Tx, { lease, version }: TurnClaim): Promise<boolean> {
  const [row] = await lock(tx.db, { conversationId: lease.conversationId, leaseToken: lease.token });
  return row?.version === version;
}

export type AnswerValues = Guarded &
  Record<"position" | "session", number> &
  Record<"at" | "leaseUntil" | "replyId" | "locale", string> & { reply: string | null };
export type Answered = { replyPosition: number | null; held: boolean; attempts: number };

/**
 * The start of the statement that commits a turn. `answered` has one row if the input is now marked answered and its
 * reply appended, and none if the lease or the version has moved. The lease is kept only if more inputs wait.
 */
export function answering(slot: Slots<AnswerValues>): SQL {
  const more = sql`last_input > ${slot("position")}`;
  const replies = sql`${slot("reply")}::jsonb is not null`;
  return sql`answered as (
      update ${conversations} set answered = ${slot("position")}, saved = saved + (${replies})::int,
        attempts = (${more})::int, locale = ${slot("locale")},
        lease_token = case when ${more} then lease_token end,
        lease_until = case when ${more} then ${slot("leaseUntil")}::timestamptz end
      where id = ${slot("conversationId")} and lease_token = ${slot("leaseToken")} and answered < ${slot("position")}
        and version = coalesce(${slot("version")}, version)
      returning id, buyer_id, case when ${replies} then saved end as reply_position, held, attempts
    ), reply as (
      insert into ${events} (conversation_id, position, event_id, session, author, kind, body, held, reply_to, at)
      select id, reply_position, ${slot("replyId")}, ${slot("session")}, 'assistant', 'reply', ${slot("reply")}, held,
        ${slot("position")}, ${slot("at")}
      from answered where reply_position is not null
    )`;
}

export type Answer = { values: AnswerValues; finish(row: Answered): { replies: EventRow[]; lease: Lease | null } };

/**
 * A reply belongs to its input's session however late it is written, and is no sign of activity. The conversation
 * goes on in the speech that it was answered in.
 */
export function answerTo(ctx: Ctx, { lease, version }: TurnClaim, input: EventRow, said: EventBody | null): Answer {
  const { locale } = speech();
  const body = said && { ...said, locale };
  const { conversationId, position, session } = input;
  const [at, eventId] = [ctx.now(), ctx.newId("reply")];
  return {
    values: {
      ...{ conversationId, position, session, locale, leaseToken: lease.token, replyId: eventId },
      // In a transaction `lockForTurn` has checked it, and the turn's own writes may have moved it since.
      version: "inTransaction" in ctx ? null : version,
      at: at.toISOString(),
      leaseUntil: leaseEnd(ctx).toISOString(),
      reply: body && JSON.stringify(body),
    },
    finish({ replyPosition, held, attempts }) {
      publish(ctx, `conversation:${conversationId}`, "conversations");
      const reply = { ...input, eventId, at, held, contentHash: null, replyTo: position };
      return {
        replies:
          body && replyPosition
            ? [{ ...reply, position: replyPosition, author: "assistant", kind: "reply", body }]
            : [],
        lease: attempts > 0 ? { ...lease, attempts } : null,
      };
    },
  };
}
