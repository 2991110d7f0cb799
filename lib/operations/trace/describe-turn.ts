import type { DecisionDetail } from "@/drizzle/schema/assistant";
import type { Reasoning, TraceEvent, TraceGoal, TraceTurn } from "@/lib/core/contracts/traces";
import type { Goal } from "@/lib/core/vocabulary/goals";
import type { Entity } from "@/lib/core/vocabulary/intents";
import { type ReadRequest, withWords } from "@/lib/core/vocabulary/reading";
import { LABELS, type Wording } from "@/lib/core/vocabulary/wordings";
import type { EventRow } from "@/lib/journal/queries";
import { redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import type { DecisionRecord } from "./records";

export function describeGoal(redactor: Redactor, goal: Goal): TraceGoal {
  const { id, kind, status, parentId, label, checkpoint, blockers, touchedAt } = goal;
  return { id, kind, status, parentId, touchedAt, ...redactFields(redactor, { label, checkpoint, blockers }) };
}

/** They are the owner's words, but may hold what redaction hides in the reply. A label's id is such words too. */
export function describeWordings(redactor: Redactor, wordings: readonly Wording[]): Wording[] {
  return wordings.map((wording) => ({
    ...wording,
    id: wording.folder === LABELS ? redactor.redact(wording.id) : wording.id,
    text: redactor.redact(wording.text),
  }));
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

/** A shared place is personal as a whole, so it has none. */
function wordsIn({ body: { input } }: EventRow): string | undefined {
  if (input && "text" in input) return input.text;
  if (input && "file" in input) return input.caption;
  return input && "photo" in input ? input.photo.caption : undefined;
}

/** They show no word that the turn's own text hides. */
function describeRequests(redactor: Redactor, event: EventRow, { requests }: DecisionDetail): ReadRequest[] {
  const text = wordsIn(event);
  // Typed JSON is redacted field by field, which no excerpt can follow.
  if (!requests || !text || redactFields(redactor, { text }).text !== redactor.redact(text)) return [];
  return withWords(requests, text, redactor.excerpts(text));
}

/** An entity is a piece of the message, so it is hidden with whatever it was a piece of: "Tamarind" of a street. */
function describeEntities(redactor: Redactor, event: EventRow, entities: Entity[]): Entity[] {
  const text = wordsIn(event);
  const shown = redactFields(redactor, entities);
  if (text === undefined) return shown.filter(({ kind }) => kind === "address");
  const excerpt = redactor.excerpts(text);
  return shown.map((entity) => {
    const words = String(entity.value);
    const start = text.indexOf(words);
    const value = start < 0 ? words : excerpt({ start, end: start + words.length });
    return value === words ? entity : { ...entity, value };
  });
}

/** What the engine wrote in its own words is copied. Whatever a buyer or a tool had a hand in is redacted. */
function describeReasoning(redactor: Redactor, event: EventRow, detail: DecisionDetail): Reasoning {
  const { trigger, scene, intents, commands, discovery, interpreter, engine, attempts, timings } = detail;
  return {
    trigger: trigger.kind,
    scoredIntents: intents,
    requests: describeRequests(redactor, event, detail),
    acceptedPatches: detail.acceptedPatches,
    rejectedPatches: detail.rejectedPatches.map((patch) => ({ ...patch, detail: redactor.redact(patch.detail) })),
    goalsBefore: scene.goals.map((goal) => describeGoal(redactor, goal)),
    changedGoals: detail.changedGoals.map((goal) => describeGoal(redactor, goal)),
    composition: detail.composition.map((part) => ({ ...part, text: redactor.redact(part.text) })),
    page: event.body.page && {
      product: scene.page ? { productId: scene.page.productId, title: scene.page.title } : null,
    },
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
      previousState: detail ? record.previousState : null,
      nextState: detail ? record.nextState : null,
    }),
    entities: describeEntities(redactor, event, detail?.entities ?? []),
    toolRuns: (record?.runs ?? []).map(({ number, tool, status, goalId, exchange, ms }) => ({
      id: `${position}.${number}`,
      ...{ tool, status, goalId, ms },
      ...redactFields(redactor, exchange ?? { input: null, output: null }),
    })),
    replies: record?.reply ? [describeEvent(redactor, record.reply)] : [],
    wordings: describeWordings(redactor, record?.wordings ?? []),
    reasoning: detail ? describeReasoning(redactor, event, detail) : null,
  };
}
