import { and, desc, eq, sql } from "drizzle-orm";
import { conversationStates, goals } from "@/drizzle/schema/assistant";
import type { Goal } from "@/lib/core/vocabulary/goals";
import { EMPTY_STATE, type State, stateSchema } from "@/lib/core/vocabulary/state";
import type { Ctx } from "@/lib/platform/context";
import { statement } from "@/lib/platform/db/statement";

/** What the assistant remembers of a conversation. It comes from the database alone, never from a client or a summary. */
export type Memory = { state: State; stateVersion: number; goals: Goal[] };

const { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt } = goals;
export const GOAL_COLUMNS = { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt };

type Of = { conversationId: string };

const selectOpenGoals = statement<Of>()((db, slot) =>
  db
    .select(GOAL_COLUMNS)
    .from(goals)
    .where(and(eq(goals.conversationId, slot("conversationId")), sql`${status} in ('active', 'paused', 'blocked')`))
    .orderBy(touchedAt, id),
);

const selectLatestState = statement<Of>()((db, slot) =>
  db
    .select()
    .from(conversationStates)
    .where(eq(conversationStates.conversationId, slot("conversationId")))
    .orderBy(desc(conversationStates.version))
    .limit(1),
);

export function readOpenGoals(ctx: Ctx, conversationId: string): Promise<Goal[]> {
  return selectOpenGoals(ctx.db, { conversationId });
}

export async function readMemory(ctx: Ctx, conversationId: string): Promise<Memory> {
  const [[latest], open] = await Promise.all([
    selectLatestState(ctx.db, { conversationId }),
    readOpenGoals(ctx, conversationId),
  ]);
  return {
    state: latest ? stateSchema.parse(latest.state) : EMPTY_STATE,
    stateVersion: latest?.version ?? 0,
    goals: open,
  };
}
