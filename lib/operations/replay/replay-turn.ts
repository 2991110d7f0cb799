import type { SkippedTurn } from "@/lib/core/contracts/replay";
import { diffJson, type JsonChange, parseJson } from "@/lib/core/json";
import { indexWordings } from "@/lib/core/messages/catalog";
import { ENGINE_VERSION, type Scene, type Trigger } from "@/lib/core/vocabulary/decision";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { Wording } from "@/lib/core/vocabulary/wordings";
import { decide } from "@/lib/engine/decide";
import { factOf } from "@/lib/engine/fact";
import type { Assistant } from "@/lib/engine/feature";
import type { CallTool } from "@/lib/engine/flow";
import { recordedSpeech } from "@/lib/engine/scene-speech";
import { SubjectPaused } from "@/lib/engine/tool";
import type { DecisionRecord } from "@/lib/operations/trace/records";
import { speaking } from "@/lib/platform/languages/speaking";

type RecordedRun = { tool: string; input: unknown; output: unknown; paused: boolean };

/** A turn's calls in order, and what it decided. */
export type Outcome = { calls: { tool: string; input: unknown }[]; decided: Record<string, unknown> };

export type RecordedTurn = {
  engine: number;
  trigger: Trigger;
  scene: Scene;
  runs: RecordedRun[];
  /** The owner's that it used. It is replayed with these alone, whatever has been reworded since. */
  wordings?: Wording[];
  decided: Outcome["decided"];
};

/** Before this engine, tools made the writes. */
const FIRST_WITH_WRITES = 3;

/** Null where erasure has taken the record. */
export function recordedTurn({
  decision,
  previousState,
  nextState,
  runs,
  reply,
  wordings,
}: DecisionRecord): RecordedTurn | null {
  const { detail, failure } = decision;
  if (!detail) return null;
  const writes = runs.flatMap(({ tool, exchange }) => (exchange?.write ? [{ type: tool, data: exchange.input }] : []));
  return {
    engine: detail.engine,
    trigger: detail.trigger,
    scene: { ...detail.scene, state: previousState },
    wordings,
    runs: runs
      .filter(({ exchange }) => !exchange?.write)
      .map(({ tool, paused, exchange }) => ({
        tool,
        paused,
        input: exchange?.input,
        output: exchange?.output,
      })),
    decided: {
      failure,
      reply: reply && { text: reply.body.text, surfaces: reply.body.surfaces ?? [] },
      state: nextState,
      goals: detail.changedGoals,
      ...(detail.engine >= FIRST_WITH_WRITES && { writes }),
    },
  };
}

/** As it would be stored. A button's command is opened, since storage does not keep the order of its keys. */
export function comparable<T>(value: T): T {
  return JSON.parse(JSON.stringify(value ?? null), (key, each) =>
    key === "value" && typeof each === "string" && each.startsWith('{"') ? (parseJson(each) ?? each) : each,
  );
}

export function recordedOutcome({ runs, decided }: RecordedTurn): Outcome {
  return comparable({ calls: runs.map(({ tool, input }) => ({ tool, input })), decided });
}

/**
 * Null for a turn that can be judged. One cannot if it called a tool that is gone, or if an earlier engine recorded it
 * and today's flows make other calls or cannot read the old results.
 */
export function skipped(turn: RecordedTurn, replayed: Outcome, assistant: Assistant): SkippedTurn | null {
  const { engine, runs, scene } = turn;
  const names = runs.map(({ tool }) => tool);
  const gone = names.filter((tool) => !assistant.tools[tool]);
  const last = replayed.calls.length - 1;
  const stoppedAt = names[last] ?? replayed.calls[last]?.tool ?? names[0];
  const unfitting = replayed.decided.outcome ? [stoppedAt ?? []].flat() : names.slice(last + 1);
  const tools = gone.length > 0 || engine >= ENGINE_VERSION ? gone : unfitting;
  return tools.length > 0 ? { position: scene.position, recordedEngine: engine, tools: [...new Set(tools)] } : null;
}

class Unrecorded extends Error {}

/**
 * Decides the turn again. No tool runs: a call gets the result recorded in its place, and one that was not
 * recorded there ends the turn. `sameInput` lets a redacted file overlook how its placeholders were joined.
 */
export async function replayTurn(
  { trigger, scene, runs, wordings = [], decided: recorded }: RecordedTurn,
  assistant: Assistant,
  sameInput = (recorded: unknown, now: unknown): boolean => diffJson(recorded, now).length === 0,
): Promise<Outcome> {
  const calls: Outcome["calls"] = [];
  const call: CallTool = async (tool, given) => {
    const run = runs[calls.length];
    const input = comparable(given);
    calls.push({ tool, input });
    if (run?.tool !== tool || !sameInput(comparable(run.input), input)) throw new Unrecorded();
    if (run.paused) throw new SubjectPaused(run.output as Subject[]);
    return factOf(run.output as never, `${scene.position}.${calls.length}`);
  };
  try {
    const decided = await speaking({ ...recordedSpeech(scene), wordings: indexWordings(wordings) }, () =>
      decide(trigger, scene, { call, stage: async () => {} }, assistant),
    );
    const { failure, reply, state, changedGoals } = decided;
    const writes = recorded.writes ? decided.writes.map(({ type, data }) => ({ type, data })) : undefined;
    const said = reply && { text: reply.text, surfaces: reply.surfaces ?? [] };
    return comparable({ calls, decided: { failure, reply: said, state, goals: changedGoals, writes } });
  } catch (error) {
    const outcome =
      error instanceof Unrecorded ? "unrecorded_call" : error instanceof Error ? `threw ${error.name}` : "threw";
    return { calls, decided: { outcome: outcome.toLowerCase() } };
  }
}

/** After a call that was never recorded nothing else was decided, so that call is the whole difference. */
export function differences(recorded: Outcome, replayed: Outcome): JsonChange[] {
  if (replayed.decided.outcome === "unrecorded_call") {
    const index = replayed.calls.length - 1;
    return [{ path: `calls[${index}]`, before: recorded.calls[index], after: replayed.calls[index] }];
  }
  if (replayed.decided.outcome) return [{ path: "outcome", before: "decided", after: replayed.decided.outcome }];
  return [...diffJson(recorded.calls, replayed.calls, "calls"), ...diffJson(recorded.decided, replayed.decided)];
}
