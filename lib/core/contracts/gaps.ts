import { z } from "zod";
import { GAP_DAYS, gapKindSchema, gapStatusSchema, remedyKindSchema } from "@/lib/core/vocabulary/gaps";
import { ADMINS, OPERATORS } from "@/lib/core/vocabulary/staff";
import { messageAddressSchema } from "@/lib/core/vocabulary/teaching";
import { contract, doneSchema, PAGING, pageOf } from "./contract";

const gapSchema = z.object({
  id: z.string(),
  topic: z.string(),
  /** That of most of its messages. */
  kind: gapKindSchema,
  status: gapStatusSchema,
  /** For a gap that has come back, those since it closed. */
  conversations: z.int(),
  /** How many of them went on to staff. */
  handoffs: z.int(),
  /** Redacted, the most typical first. */
  examples: z.array(z.string()),
  /** The colours, sizes and prices that its searches asked for. */
  criteria: z.array(z.object({ label: z.string(), searches: z.int() })),
  /** Conversations on each day, the last being today. */
  trend: z.array(z.int()),
  lastAt: z.string(),
  remedy: z.object({ kind: remedyKindSchema, by: z.string(), at: z.string() }).nullable(),
  /** How many of its wordings were asked again, and how many got an answer. */
  check: z.object({ asked: z.int(), answered: z.int(), at: z.string() }).nullable(),
  /** An open gap that has this has come back. */
  closedAt: z.string().nullable(),
});
export type GapItem = z.infer<typeof gapSchema>;

const gapMessageSchema = messageAddressSchema.extend({
  session: z.int(),
  kind: gapKindSchema,
  /** Redacted. */
  text: z.string(),
  at: z.string(),
});
export type GapMessageItem = z.infer<typeof gapMessageSchema>;

const gapDetailSchema = gapSchema.extend({
  /** The days of `trend`. */
  days: z.array(z.string()),
  messages: z.array(gapMessageSchema),
  /** To start a remedy from: the ways in which it was asked, and what was searched for. None had anything to redact. */
  questions: z.array(z.string()),
  thing: z.string().nullable(),
});
export type GapDetail = z.infer<typeof gapDetailSchema>;

export const listGapsContract = contract({
  method: "GET",
  path: "/api/v1/ops/insights/gaps",
  summary: `List what buyers asked for in the last ${GAP_DAYS} days and did not get, grouped by meaning, the largest first`,
  access: OPERATORS,
  query: z.object({ status: gapStatusSchema.default("open"), kind: gapKindSchema.optional(), ...PAGING }),
  response: pageOf(gapSchema),
  topics: ["gaps"],
});

export const readGapContract = contract({
  method: "GET",
  path: "/api/v1/ops/insights/gaps/{id}",
  summary: "Read a gap, with its most typical messages",
  access: OPERATORS,
  response: gapDetailSchema,
  topics: ["gaps"],
});

export const dismissGapContract = contract({
  method: "PATCH",
  path: "/api/v1/ops/insights/gaps/{id}",
  summary: "Dismiss a gap, or bring it back",
  access: ADMINS,
  body: z.object({ dismissed: z.boolean() }),
  response: doneSchema,
});

export const noteRemedyContract = contract({
  method: "POST",
  path: "/api/v1/ops/insights/gaps/{id}/remedies",
  summary: "Say that an article, a phrase or a synonym has been saved for a gap, which is then checked at once",
  access: ADMINS,
  body: z.object({ kind: remedyKindSchema }),
  response: doneSchema,
});
