import { and, desc, eq, sql } from "drizzle-orm";
import { conversationStates, goals } from "@/drizzle/schema/assistant";
import type { Goal } from "@/lib/core/vocabulary/goals";
import { EMPTY_STATE, type State, stateSchema } from "@/lib/core/vocabulary/state";
import type { Ctx } from "@/lib/platform/context";

/** What the assistant remembers of a conversation. It comes from the database alone, never from a client or a summary. */
export type Memory = { state: State; stateVersion: number; goals: Goal[] };

const { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt } = goals;
export const GOAL_COLUMNS = { id, kind, key, status, parentId, label, checkpoint, blockers, offered, touchedAt };

export function readOpenGoals(ctx: Ctx, conversationId: string): Promise<Goal[]> {
  return ctx.db
    .select(GOAL_COLUMNS)
    .from(goals)
    .where(and(eq(goals.conversationId, conversationId), sql`${status} in ('active', 'paused', 'blocked')`))
    .orderBy(touchedAt, id);
}

export async function readMemory(ctx: Ctx, conversationId: string): Promise<Memory> {
  const [[latest], open] = await Promise.all([
    ctx.db
      .select()
      .from(conversationStates)
      .where(eq(conversationStates.conversationId, conversationId))
      .orderBy(desc(conversationStates.version))
      .limit(1),
    readOpenGoals(ctx, conversationId),
  ]);
  return {
    state: latest ? stateSchema.parse(latest.state) : EMPTY_STATE,
    stateVersion: latest?.version ?? 0,
    goals: open,
  };
}
