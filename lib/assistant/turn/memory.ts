import { and, eq, sql } from "drizzle-orm";
import { conversationStates, goals } from "@/drizzle/schema/assistant";
import type { Goal } from "@/lib/core/vocabulary/goals";
import { EMPTY_STATE, type State, stateSchema } from "@/lib/core/vocabulary/state";
import type { Ctx } from "@/lib/platform/context";
import { sqlStatement, statement } from "@/lib/platform/db/statement";

/** What the assistant remembers of a conversation. It comes from the database alone, never from a client or a summary. */
export type Memory = { state: State; stateVersion: number; goals: Goal[] };

const { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt } = goals;
export const GOAL_COLUMNS = { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt };

type Of = { conversationId: string };

const IS_OPEN = sql`${status} in ('active', 'paused', 'blocked')`;

const selectOpenGoals = statement<Of>()((db, slot) =>
  db
    .select(GOAL_COLUMNS)
    .from(goals)
    .where(and(eq(goals.conversationId, slot("conversationId")), IS_OPEN))
    .orderBy(touchedAt, id),
);

const selectMemory = sqlStatement<Of, { version: number | null; state: unknown; goals: Goal[] }>((slot) => {
  const fields = Object.entries(GOAL_COLUMNS).map(([name, column]) => sql`${sql.raw(`'${name}'`)}, ${column}`);
  return sql`
    select version, state, goals from (
      select coalesce(json_agg(json_build_object(${sql.join(fields, sql`, `)}) order by ${touchedAt}, ${id}), '[]') as goals
      from ${goals} where conversation_id = ${slot("conversationId")} and ${IS_OPEN}
    ) open left join (
      select version, state from ${conversationStates} where conversation_id = ${slot("conversationId")}
      order by version desc limit 1
    ) latest on true`;
});

export function readOpenGoals(ctx: Ctx, conversationId: string): Promise<Goal[]> {
  return selectOpenGoals(ctx.db, { conversationId });
}

export async function readMemory(ctx: Ctx, conversationId: string): Promise<Memory> {
  const [row] = await selectMemory(ctx.db, { conversationId });
  return {
    state: row?.state ? stateSchema.parse(row.state) : EMPTY_STATE,
    stateVersion: row?.version ?? 0,
    goals: row?.goals ?? [],
  };
}
