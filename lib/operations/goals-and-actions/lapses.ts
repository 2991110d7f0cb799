import { type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { goals } from "@/drizzle/schema/assistant";
import { type Goal, type GoalStatus, OPEN_GOAL_STATUSES } from "@/lib/core/vocabulary/goals";
import { CONFIRMING_STEPS, type LapseCause } from "@/lib/core/vocabulary/goals-and-actions";
import { ASSISTANT } from "@/lib/features";
import type { Ctx } from "@/lib/platform/context";

/** Why the action `a` came to nothing, or null if it has not. One that is past its time need not have been swept yet. */
export function lapseCause(ctx: Ctx): SQL<LapseCause | null> {
  return sql`case
    when a.status = 'expired' or (a.status = 'pending' and a.expires_at < ${ctx.now().toISOString()}) then 'time_limit'
    when a.status = 'cancelled' then 'declined'
    when a.status = 'failed' then 'store_refused'
    when a.status <> 'invalidated' then null
    when a.reason is not null then 'impossible'
    when a.history -> -1 ->> 'why' in ('replaced', 'paused', 'switched_off', 'erased') then a.history -> -1 ->> 'why'
    else 'facts_changed' end`;
}

const GOAL_OF_ACTION = JSON.stringify(
  Object.fromEntries(Object.entries(ASSISTANT.actionFlows).map(([kind, { goal }]) => [kind, goal])),
);

/** A value of the action `a` that was last proposed for the goal `g`. */
export function ofLatestAction<Value>(value: SQL<Value>): SQL<Value | null> {
  return sql`(select ${value} from ${pendingActions} a where a.conversation_id = g.conversation_id
    and a.proposed_at between g.opened_at and g.touched_at and ${GOAL_OF_ACTION}::jsonb ->> a.kind = g.kind
    order by a.created_at desc, a.proposed_at desc limit 1)`;
}

/** Why the confirmation that the open goal `g` stands at has ended, if it has. */
export function goalLapse(ctx: Ctx): SQL<LapseCause | null> {
  return sql`case when g.status in ${OPEN_GOAL_STATUSES} and g.checkpoint ->> 'step' in ${CONFIRMING_STEPS}
    then ${ofLatestAction(lapseCause(ctx))} end`;
}

/** A confirmation can end between turns, and only a turn writes a goal. So staff are shown this, and not what is stored. */
export function shownStatus(ctx: Ctx): SQL<GoalStatus> {
  return sql`case when g.status = 'active' and ${goalLapse(ctx)} is not null then 'paused' else g.status end`;
}

/** The same causes by goal id, for goals as some turn left them. */
export async function readLapses(ctx: Ctx, conversationId: string, asLeft: Goal[]): Promise<Map<string, LapseCause>> {
  if (!asLeft.some(({ checkpoint }) => CONFIRMING_STEPS.includes(checkpoint.step))) return new Map();
  const rows = await ctx.db.execute<{ id: string; cause: LapseCause | null }>(sql`
    select g.id, ${goalLapse(ctx)} as cause from (
      select turn.*, turn."touchedAt" as touched_at, stored.conversation_id, stored.kind, stored.opened_at
      from jsonb_to_recordset(${JSON.stringify(asLeft)}::jsonb) turn (id text, status text, checkpoint jsonb, "touchedAt" int)
      join ${goals} stored using (id) where stored.conversation_id = ${conversationId}) g`);
  return new Map(rows.flatMap(({ id, cause }) => (cause ? [[id, cause]] : [])));
}

/** Those goals, each with its `shownStatus`. */
export async function asShown(ctx: Ctx, conversationId: string, asLeft: Goal[]): Promise<Goal[]> {
  const lapses = await readLapses(ctx, conversationId, asLeft);
  return asLeft.map((goal) => (goal.status === "active" && lapses.has(goal.id) ? { ...goal, status: "paused" } : goal));
}
