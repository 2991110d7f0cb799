import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { actionStatusSchema } from "@/lib/core/vocabulary/action";
import { caseStatusSchema } from "@/lib/core/vocabulary/cases";
import { authorSchema, channelSchema } from "@/lib/core/vocabulary/events";
import { failureSchema } from "@/lib/core/vocabulary/failures";
import { blockerSchema, goalKindSchema, goalStatusSchema } from "@/lib/core/vocabulary/goals";
import { namedBuyerSchema } from "@/lib/core/vocabulary/goals-and-actions";
import { entitySchema, intentNameSchema, scoredIntentSchema } from "@/lib/core/vocabulary/intents";
import { sessionOutcomeSchema } from "@/lib/core/vocabulary/outcomes";
import { readRequestSchema } from "@/lib/core/vocabulary/reading";
import { ADMINS, OPERATORS } from "@/lib/core/vocabulary/staff";
import { holdKindSchema } from "@/lib/core/vocabulary/subjects";
import { conversationSummarySchema } from "@/lib/core/vocabulary/summaries";
import { surfaceSchema } from "@/lib/core/vocabulary/surfaces";
import { wordingSchema } from "@/lib/core/vocabulary/wordings";
import { contract, instantSchema, PAGING, pageOf } from "./contract";
import { positionSchema } from "./conversations";
import { reasonSchema } from "./privacy";

/** Redaction can put a placeholder where its schema wants something else, so such a value is only known to be an object. */
const fields = z.record(z.string(), z.unknown());

const traceGoalSchema = z.object({
  id: z.string(),
  kind: goalKindSchema,
  status: goalStatusSchema,
  parentId: z.string().nullable(),
  label: z.string(),
  checkpoint: z.object({ step: z.string(), resume: fields, run: z.string().optional() }),
  blockers: z.array(blockerSchema),
  touchedAt: z.int(),
});
export type TraceGoal = z.infer<typeof traceGoalSchema>;

const traceEventSchema = z.object({
  position: z.int(),
  author: authorSchema,
  /** A note's words are for the inbox alone, so its text is empty. */
  kind: z.enum(["reply", "said", "note"]),
  text: z.string(),
  surfaces: z.array(surfaceSchema),
  imported: z.boolean(),
  at: z.string(),
});
export type TraceEvent = z.infer<typeof traceEventSchema>;

const toolRunSchema = z.object({
  id: z.string(),
  tool: z.string(),
  status: z.enum(["planned", "completed", "blocked", "deferred"]),
  goalId: z.string().nullable(),
  input: z.unknown(),
  output: z.unknown(),
  ms: z.number(),
});

const reasoningSchema = z.object({
  trigger: z.string(),
  scoredIntents: z.array(scoredIntentSchema),
  /** As the built-in parser read them. Empty where that was not recorded. */
  requests: z.array(readRequestSchema),
  commands: z.array(fields),
  acceptedPatches: z.array(z.object({ op: z.string(), path: z.string() })),
  rejectedPatches: z.array(z.object({ op: z.string(), path: z.string(), reason: z.string(), detail: z.string() })),
  /** The open goals as the turn found them, and those that it changed as it left them. */
  goalsBefore: z.array(traceGoalSchema),
  changedGoals: z.array(traceGoalSchema),
  composition: z.array(
    z.object({ template: z.string(), version: z.int(), facts: z.record(z.string(), z.string()), text: z.string() }),
  ),
  discovery: fields.nullable(),
  /** Where the message came from a product's page. `product` is null if that named no published product. */
  page: z.object({ product: z.object({ productId: z.string(), title: z.string() }).nullable() }).optional(),
  paused: z.object({ caseId: z.string().nullable(), hold: holdKindSchema.nullable(), subjects: z.array(fields) }),
  flags: fields,
  interpreter: z.object({ name: z.string(), version: z.string(), fallback: z.string().optional() }).nullable(),
  engine: z.int(),
  attempts: z.int(),
  timings: z.object({ waitedMs: z.number(), understandMs: z.number(), decideMs: z.number() }),
});
export type Reasoning = z.infer<typeof reasoningSchema>;

const turnSchema = z.object({
  position: z.int(),
  at: z.string(),
  /** Only a `decided` turn has states and reasoning: for the others they were never recorded, or are gone. */
  record: z.enum(["decided", "waiting", "imported", "erased"]),
  author: authorSchema,
  text: z.string(),
  /** A form's fields, a signal, or the action that a confirmation names. */
  input: fields.nullable(),
  held: z.boolean(),
  intents: z.array(intentNameSchema),
  entities: z.array(entitySchema),
  toolRuns: z.array(toolRunSchema),
  previousState: fields.nullable(),
  nextState: fields.nullable(),
  failure: failureSchema.nullable(),
  replies: z.array(traceEventSchema),
  /** The owner's wordings that the turn used, as they were then. */
  wordings: z.array(wordingSchema),
  reasoning: reasoningSchema.nullable(),
  importedSearch: z.object({ query: z.string(), results: z.array(z.object({ title: z.string() })) }).nullable(),
});
export type TraceTurn = z.infer<typeof turnSchema>;

const traceSchema = z.object({
  conversationId: z.string(),
  buyer: namedBuyerSchema,
  channel: channelSchema,
  /** The conversation's, as it now stands. */
  locale: z.string(),
  session: z.object({
    ordinal: z.int(),
    of: z.int(),
    startedAt: z.string().nullable(),
    endedAt: z.string().nullable(),
  }),
  /** Null where the buyer wrote nothing in the session, or it was imported. */
  outcome: sessionOutcomeSchema.nullable(),
  positions: z.object({ saved: z.int(), answered: z.int(), summarised: z.int() }),
  turns: z.array(turnSchema),
  /** What staff and the system wrote between this page's turns. */
  events: z.array(traceEventSchema),
  previous: z.string().nullable(),
  next: z.string().nullable(),
  /** As the session left them. */
  goals: z.array(traceGoalSchema),
  actions: z.array(z.object({ id: z.string(), kind: z.string(), status: actionStatusSchema, proposedAt: z.int() })),
  cases: z.array(
    z.object({
      id: z.string(),
      number: z.int(),
      status: caseStatusSchema,
      rule: z.string(),
      hold: holdKindSchema.nullable(),
      turn: z.int().nullable(),
    }),
  ),
  failures: z.array(z.object({ position: z.int(), failure: failureSchema })),
  /** True where the session has more goals, actions, cases or failures than the latest ones given. */
  truncated: z.boolean(),
  summary: conversationSummarySchema,
});
export type Trace = z.infer<typeof traceSchema>;

const traceQuerySchema = z.object({
  session: positionSchema.optional(),
  /** Opens the session and the page that hold this position. */
  turn: positionSchema.optional(),
  cursor: positionSchema.optional(),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(50),
});
export type TraceQuery = z.infer<typeof traceQuerySchema>;

export const readTraceContract = contract({
  method: "GET",
  path: "/api/v1/ops/conversations/{id}/trace",
  summary: "One session, redacted, the oldest turn first. The latest session unless another is named",
  access: OPERATORS,
  query: traceQuerySchema,
  response: traceSchema,
  topics: ["conversations", "cases", "actions"],
});

export const revealContract = contract({
  method: "POST",
  path: "/api/v1/ops/conversations/{id}/reveals",
  summary: "The value behind one placeholder on a page of the trace. The reason goes on the audit log",
  access: ADMINS,
  body: traceQuerySchema.extend({ placeholder: z.string().regex(/^\[[a-z]{1,10} \d{1,6}\]$/), reason: reasonSchema }),
  response: z.object({ value: z.string() }),
});

export const revealNameContract = contract({
  method: "POST",
  path: "/api/v1/ops/buyers/{id}/reveals",
  summary: "The name behind a pseudonym, or with none the email or phone number. The reason goes on the audit log",
  access: ADMINS,
  body: z.object({ reason: reasonSchema }),
  response: z.object({ name: z.string().nullable() }),
});

const traceRowSchema = z.object({
  conversationId: z.string(),
  buyer: namedBuyerSchema,
  session: z.int(),
  position: z.int(),
  channel: channelSchema,
  text: z.string(),
  intent: intentNameSchema.nullable(),
  /** For a conversation, its latest. */
  failure: failureSchema.nullable(),
  /** How many events the conversation has. */
  saved: z.int(),
  at: z.string(),
});
export type TraceRow = z.infer<typeof traceRowSchema>;

export const listTracesContract = contract({
  method: "GET",
  path: "/api/v1/ops/traces",
  summary:
    "Conversations by their first message, or turns; the newest first. A failure or an intent always lists turns",
  access: OPERATORS,
  query: z.object({
    view: z.enum(["conversations", "turns"]).default("conversations"),
    failure: failureSchema.or(z.literal("any")).optional(),
    intent: intentNameSchema.optional(),
    channel: channelSchema.optional(),
    from: instantSchema.optional(),
    to: instantSchema.optional(),
    ...PAGING,
  }),
  response: pageOf(traceRowSchema),
  topics: ["conversations"],
});

const foundSessionSchema = z.object({
  conversationId: z.string(),
  /** The turn that the order, action or case came from. */
  position: z.int().nullable(),
  matchedBy: z.enum(["conversation", "order", "action", "case", "email"]),
  channel: channelSchema,
  at: z.string(),
});
export type FoundSession = z.infer<typeof foundSessionSchema>;

export const findSessionsContract = contract({
  method: "POST",
  path: "/api/v1/ops/traces/lookups",
  summary: "Find sessions by conversation id, order number, action id, case or exact email. An email is audited",
  access: OPERATORS,
  body: z.object({ query: z.string().trim().min(1).max(300) }),
  response: pageOf(foundSessionSchema),
});
