import { isDeepStrictEqual } from "node:util";
import { conversationStates, type DecisionDetail, decisions, goals, toolRuns } from "@/drizzle/schema/assistant";
import { ENGINE_VERSION, type Scene, type ToolRun } from "@/lib/core/vocabulary/decision";
import type { Tx } from "@/lib/platform/context";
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

/** Writes only what the turn changed, so its cost does not depend on how long the conversation is. */
export async function saveDecision(tx: Tx, record: DecisionRecord): Promise<void> {
  const { conversationId, scene, decided, runs, stateVersion, replyPosition, understanding } = record;
  const { position, session } = scene;
  const at = tx.now();
  const stateChanged = !isDeepStrictEqual(decided.state, scene.state);
  const runRows = runs.map(({ id, tool, status, input, output, paused, ms }, index) => ({
    ...{ conversationId, position, tool, status, paused, ms },
    number: index + 1,
    goalId: decided.runGoals.get(id) ?? null,
    exchange: { input, output },
  }));

  await Promise.all([
    tx.db.insert(decisions).values({
      ...{ conversationId, position, session, replyPosition, at },
      intent: understanding?.intents[0]?.name,
      failure: decided.failure,
      previousState: stateVersion,
      nextState: stateChanged ? position : stateVersion,
      detail: detailOf(record),
    }),
    stateChanged &&
      tx.db.insert(conversationStates).values({ conversationId, version: position, state: decided.state }),
    runRows.length > 0 && tx.db.insert(toolRuns).values(runRows),
    ...decided.changedGoals.map((goal) =>
      tx.db
        .insert(goals)
        .values({ ...goal, conversationId, openedAt: position, createdAt: at, updatedAt: at })
        .onConflictDoUpdate({ target: goals.id, set: { ...goal, updatedAt: at } }),
    ),
  ]);
}
