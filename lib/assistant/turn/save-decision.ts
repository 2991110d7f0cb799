import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { conversationStates, type DecisionDetail, decisions, goals, toolRuns } from "@/drizzle/schema/assistant";
import { ENGINE_VERSION, type Scene, type ToolRun } from "@/lib/core/vocabulary/decision";
import type { Tx } from "@/lib/platform/context";
import { sqlStatement } from "@/lib/platform/db/statement";
import type { Decided } from "./decide";
import type { Reading } from "./read-input";

export type DecisionRecord = Reading &
  Pick<DecisionDetail, "attempts" | "timings" | "rejectedPatches"> & {
    conversationId: string;
    scene: Scene;
    stateVersion: number;
    decided: Decided;
    runs: ToolRun[];
    replyPosition: number | null;
  };

function detailOf({
  trigger,
  understanding,
  scene: { state: _, ...scene },
  decided,
  attempts,
  timings,
  rejectedPatches,
}: DecisionRecord): DecisionDetail {
  const { commands, changedGoals, discovery, parts, patches } = decided;
  const acceptedPatches = [...new Map(patches.map(({ op, path }) => [path, { op, path }])).values()];
  const { intents = [], entities = [], interpreter = null } = understanding ?? {};
  return {
    trigger,
    scene,
    intents,
    entities,
    commands,
    acceptedPatches,
    rejectedPatches,
    changedGoals,
    composition: parts,
    discovery,
    interpreter,
    engine: ENGINE_VERSION,
    attempts,
    timings,
  };
}

/** `detail`, `state`, `runs` and `goals` are JSON. `state` is null where it has not changed. */
type Values = Omit<typeof decisions.$inferSelect, "detail" | "at"> &
  Record<"at" | "detail" | "runs" | "goals", string> & { state: string | null };

const insertDecision = sqlStatement<Values>(
  (slot) => sql`
    with turn as (
      insert into ${decisions} (conversation_id, position, session, intent, failure, previous_state, next_state, reply_position, detail, at)
      values (${slot("conversationId")}, ${slot("position")}, ${slot("session")}, ${slot("intent")}, ${slot("failure")},
        ${slot("previousState")}, ${slot("nextState")}, ${slot("replyPosition")}, ${slot("detail")}, ${slot("at")})
      returning conversation_id, position, at
    ), state as (
      insert into ${conversationStates} (conversation_id, version, state)
      select conversation_id, position, ${slot("state")}::jsonb from turn where ${slot("nextState")}::int = position
    ), runs as (
      insert into ${toolRuns} (conversation_id, position, number, goal_id, tool, status, exchange, paused, ms)
      select conversation_id, position, run.* from turn, jsonb_to_recordset(${slot("runs")})
        as run(number int, "goalId" text, tool text, status text, exchange jsonb, paused boolean, ms real)
    )
    insert into ${goals} (conversation_id, opened_at, created_at, updated_at,
      id, kind, key, status, parent_id, label, checkpoint, blockers, offered, touched_at)
    select conversation_id, position, at, at, goal.* from turn, jsonb_to_recordset(${slot("goals")})
      as goal(id text, kind text, key text, status text, "parentId" text, label text, checkpoint jsonb, blockers jsonb,
        offered boolean, "touchedAt" int)
    on conflict (id) do update set (status, label, checkpoint, blockers, offered, touched_at, updated_at) =
      (excluded.status, excluded.label, excluded.checkpoint, excluded.blockers, excluded.offered, excluded.touched_at,
        excluded.updated_at)`,
);

/** Writes only what the turn changed, so its cost does not depend on how long the conversation is. */
export async function saveDecision(tx: Tx, record: DecisionRecord): Promise<void> {
  const { conversationId, scene, decided, runs, stateVersion, replyPosition, understanding } = record;
  const { position, session } = scene;
  const stateChanged = !isDeepStrictEqual(decided.state, scene.state);
  const runRows = runs.map(({ id, input, output, ...run }, index) => ({
    ...run,
    number: index + 1,
    goalId: decided.runGoals.get(id) ?? null,
    exchange: { input, output },
  }));
  await insertDecision(tx.db, {
    ...{ conversationId, position, session, replyPosition },
    at: tx.now().toISOString(),
    intent: understanding?.intents[0]?.name ?? null,
    failure: decided.failure,
    previousState: stateVersion,
    nextState: stateChanged ? position : stateVersion,
    detail: JSON.stringify(detailOf(record)),
    state: stateChanged ? JSON.stringify(decided.state) : null,
    runs: JSON.stringify(runRows),
    goals: JSON.stringify(decided.changedGoals),
  });
}
