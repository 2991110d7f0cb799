import type { DecisionDetail } from "@/drizzle/schema/assistant";
import type { Reasoning, TraceEvent, TraceGoal, TraceTurn } from "@/lib/core/contracts/traces";
import type { Goal } from "@/lib/core/vocabulary/goals";
import type { EventRow } from "@/lib/journal/queries";
import { redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import type { DecisionRecord } from "./records";

export function describeGoal(redactor: Redactor, goal: Goal): TraceGoal {
  const { id, kind, status, parentId, label, checkpoint, blockers, touchedAt } = goal;
  return { id, kind, status, parentId, touchedAt, ...redactFields(redactor, { label, checkpoint, blockers }) };
}

export function describeEvent(redactor: Redactor, { position, author, kind, body, at }: EventRow): TraceEvent {
  const content = kind === "note" ? { text: "", surfaces: [] } : { text: body.text, surfaces: body.surfaces ?? [] };
  return {
    position,
    author,
    kind: kind === "note" || kind === "reply" ? kind : "said",
    imported: body.imported === true,
    at: at.toISOString(),
    ...redactFields(redactor, content),
  };
}

/** What the engine wrote in its own words is copied. Whatever a buyer or a tool had a hand in is redacted. */
function describeReasoning(redactor: Redactor, detail: DecisionDetail): Reasoning {
  const { trigger, scene, intents, commands, discovery, interpreter, engine, attempts, timings } = detail;
  return {
    trigger: trigger.kind,
    scoredIntents: intents,
    acceptedPatches: detail.acceptedPatches,
    rejectedPatches: detail.rejectedPatches.map((patch) => ({ ...patch, detail: redactor.redact(patch.detail) })),
    goalsBefore: scene.goals.map((goal) => describeGoal(redactor, goal)),
    changedGoals: detail.changedGoals.map((goal) => describeGoal(redactor, goal)),
    composition: detail.composition.map((part) => ({ ...part, text: redactor.redact(part.text) })),
    paused: scene.paused,
    flags: scene.flags,
    interpreter: interpreter && {
      ...interpreter,
      fallback: interpreter.fallback && redactor.redact(interpreter.fallback),
    },
    ...redactFields(redactor, { commands, discovery }),
    ...{ engine, attempts, timings },
  };
}

/** Words are the turn's text already, and a button is shown as the command that it was read as. */
function structuredInput({ body: { signal, input } }: EventRow): Record<string, unknown> | null {
  if (signal) return { signal };
  return !input || "text" in input || "choice" in input ? null : input;
}

function recordOf({ body }: EventRow, record: DecisionRecord | undefined): TraceTurn["record"] {
  if (body.erased || record?.decision.detail === null) return "erased";
  if (body.imported) return "imported";
  return record ? "decided" : "waiting";
}

export function describeTurn(
  redactor: Redactor,
  event: EventRow,
  record: DecisionRecord | undefined,
): Omit<TraceTurn, "importedSearch"> {
  const { position, author, held, body } = event;
  const detail = record?.decision.detail;
  return {
    ...{ position, author, held },
    at: event.at.toISOString(),
    record: recordOf(event, record),
    intents: detail?.intents.map(({ name }) => name) ?? [],
    failure: record?.decision.failure ?? null,
    ...redactFields(redactor, {
      text: body.text,
      input: structuredInput(event),
      entities: detail?.entities ?? [],
      previousState: detail ? record.previousState : null,
      nextState: detail ? record.nextState : null,
    }),
    toolRuns: (record?.runs ?? []).map(({ number, tool, status, goalId, exchange, ms }) => ({
      id: `${position}.${number}`,
      ...{ tool, status, goalId, ms },
      ...redactFields(redactor, exchange ?? { input: null, output: null }),
    })),
    replies: record?.reply ? [describeEvent(redactor, record.reply)] : [],
    reasoning: detail ? describeReasoning(redactor, detail) : null,
  };
}
