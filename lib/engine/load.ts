import { eq, getTableColumns, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { conversationStates, goals } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import type { ActionRow } from "@/lib/actions/machine";
import { actionOfJson, openActionRows } from "@/lib/actions/machine";
import { cartOfRows, cartRows } from "@/lib/commerce/cart/queries";
import { present } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { ResumePoint } from "@/lib/core/vocabulary/cases";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import type { Quoted } from "@/lib/core/vocabulary/decision";
import { type Goal, resumable } from "@/lib/core/vocabulary/goals";
import type { ProductPage } from "@/lib/core/vocabulary/host-page";
import { EMPTY_STATE, type State, stateSchema } from "@/lib/core/vocabulary/state";
import type { Paused } from "@/lib/core/vocabulary/subjects";
import type { TurnClaim } from "@/lib/journal/answer";
import type { Lease } from "@/lib/journal/lease";
import type { EventRow } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { jsonObject, sqlStatement } from "@/lib/platform/db/statement";
import { NOTHING_PAUSED, pausedIn } from "@/lib/support/queries";
import { readProductPage } from "./product-page";
import { type QuotedRow, quotedOf, quotedRow } from "./quotation";

/** What the assistant remembers of a conversation. It comes from the database alone, never from a client or a summary. */
export type Memory = { state: State; stateVersion: number; goals: Goal[] };

const { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt } = goals;
export const GOAL_COLUMNS = { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt };

type MemoryRow = { latest: { version: number; state: unknown } | null; goals: Goal[] };

function memoryColumns(conversationId: SQLWrapper): SQL {
  const { version, state } = conversationStates;
  return sql`
    (select ${jsonObject({ version, state })} from ${conversationStates}
      where ${eq(conversationStates.conversationId, conversationId)} order by ${version} desc limit 1) as latest,
    (select coalesce(json_agg(${jsonObject(GOAL_COLUMNS)} order by ${touchedAt}, ${id}), '[]') from ${goals}
      where ${eq(goals.conversationId, conversationId)} and ${status} in ('active', 'paused', 'blocked')) as goals`;
}

function memoryOf({ latest, goals }: MemoryRow): Memory {
  return { state: latest ? stateSchema.parse(latest.state) : EMPTY_STATE, stateVersion: latest?.version ?? 0, goals };
}

const selectMemory = sqlStatement<{ conversationId: string }, MemoryRow>(
  (slot) => sql`select ${memoryColumns(slot("conversationId"))}`,
);

export async function readMemory(ctx: Ctx, conversationId: string): Promise<Memory> {
  const [row] = await selectMemory(ctx.db, { conversationId });
  return memoryOf(present(row, "the conversation's memory"));
}

/** Where the buyer would go on from, for a case to keep. */
export async function readResumePoint(ctx: Ctx, conversationId: string): Promise<ResumePoint | undefined> {
  const [goal] = resumable((await readMemory(ctx, conversationId)).goals);
  return goal && { goalId: goal.id, label: goal.label, step: goal.checkpoint.step };
}

/** A conversation at one moment, with its oldest unanswered input. */
export type Loaded = Memory &
  TurnClaim & {
    actor: Actor;
    /** As it is stored. The shop may have dropped its language since. */
    locale: string;
    input: EventRow;
    cart: Cart;
    paused: Paused;
    actions: ActionRow[];
    isFollowed: boolean;
    quoted?: Quoted;
    page?: ProductPage;
  };

type Row = MemoryRow &
  Pick<Loaded, "version" | "locale" | "input" | "actions" | "isFollowed"> &
  Pick<Actor, "buyerId" | "channel"> & { lines: Cart["lines"]; paused: Paused | null; quoted: QuotedRow | null };

const selectTurn = sqlStatement<Pick<Lease, "conversationId" | "token">, Row>((slot) => {
  const conversationId = slot("conversationId");
  return sql`
    select c.version, c.buyer_id as "buyerId", c.channel, c.locale, next.input, ${memoryColumns(conversationId)},
      ${cartRows(sql`c.buyer_id`)} as lines, ${pausedIn(conversationId)} as paused,
      ${openActionRows(conversationId)} as actions, ${quotedRow(sql`c.id`, sql`next.quotes`)} as quoted,
      c.last_input > next.position and exists (
        select from ${events} where conversation_id = c.id and position > next.position and kind = 'message'
      ) as "isFollowed"
    from ${conversations} c, lateral (
      select position, (body #>> '{input,quotes}')::int as quotes, ${jsonObject(getTableColumns(events))} as input
      from ${events}
      where conversation_id = c.id and position > c.answered and kind in ('message', 'signal')
      order by position limit 1
    ) next
    where c.id = ${conversationId} and c.lease_token = ${slot("token")}`;
});

/** In one statement, so that all of it is of one version. Null if the lease is no longer ours. */
export async function loadTurn(app: Ctx, lease: Lease): Promise<Loaded | null> {
  const [row] = await selectTurn(app.db, lease);
  if (!row) return null;
  const { version, locale, buyerId, channel, input, isFollowed } = row;
  return {
    ...memoryOf(row),
    ...{ lease, version, locale, isFollowed },
    actor: { buyerId, channel, conversationId: lease.conversationId, session: input.session },
    input: { ...input, at: new Date(input.at) },
    cart: await cartOfRows(app, row.lines),
    paused: row.paused ?? NOTHING_PAUSED,
    actions: row.actions.map(actionOfJson),
    quoted: row.quoted ? quotedOf(row.quoted) : undefined,
    page: input.body.page && (await readProductPage(app, input.body.page)),
  };
}
