import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { historyKindSchema, resumePointSchema } from "@/lib/core/vocabulary/cases";
import { channelSchema, eventKindSchema, eventSchema } from "@/lib/core/vocabulary/events";
import { goalStatusSchema } from "@/lib/core/vocabulary/goals";
import { orderStatusSchema, paymentStatusSchema } from "@/lib/core/vocabulary/orders";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { holdKindSchema, subjectSchema } from "@/lib/core/vocabulary/subjects";
import { conversationSummarySchema } from "@/lib/core/vocabulary/summaries";
import { caseSchema } from "./cases";
import { contract, pageOf } from "./contract";
import { positionSchema } from "./conversations";

export const historyEntrySchema = z.object({
  id: z.int(),
  kind: historyKindSchema,
  staffName: z.string().nullable(),
  afterPosition: z.int(),
  at: z.string(),
  text: z.string().optional(),
  rule: z.string().optional(),
  turn: z.int().optional(),
  hold: holdKindSchema.optional(),
  subject: subjectSchema.optional(),
  assigneeName: z.string().optional(),
  until: z.string().optional(),
  deadline: z.enum(["first_response", "resolution"]).optional(),
  rating: z.int().optional(),
});
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const caseDetailSchema = caseSchema.extend({
  transcript: z.object({ from: z.int(), to: z.int() }),
  resumePoint: resumePointSchema.nullable(),
  firstResponseDueAt: z.string(),
  firstRespondedAt: z.string().nullable(),
  resolutionDueAt: z.string(),
  /** The last position that the buyer is known to have seen. */
  readPosition: z.int(),
  subjects: z.array(subjectSchema.extend({ label: z.string(), paused: z.boolean() })),
  history: z.array(historyEntrySchema),
  viewers: z.array(z.object({ id: z.string(), name: z.string(), typing: z.boolean() })),
});
export type CaseDetail = z.infer<typeof caseDetailSchema>;

export const readCaseContract = contract({
  method: "GET",
  path: "/api/v1/ops/cases/{id}",
  summary: "Read a case with its subjects, its history and who is viewing it",
  access: SHOP_STAFF,
  response: caseDetailSchema,
  topics: ["cases"],
});

export const threadEventSchema = eventSchema.omit({ input: true }).extend({
  kind: eventKindSchema,
  session: z.int(),
  staffId: z.string().optional(),
  /** Sent under a hold, so never acted on. */
  held: z.boolean(),
  erased: z.boolean(),
});
export type ThreadEvent = z.infer<typeof threadEventSchema>;

export const readThreadContract = contract({
  method: "GET",
  path: "/api/v1/ops/cases/{id}/events",
  summary:
    "Read a case's conversation with its notes: forwards from `after`, or else backwards from `before` or the end",
  access: SHOP_STAFF,
  query: z.object({
    after: positionSchema.optional(),
    before: positionSchema.optional(),
    limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(LIMITS.caseTranscriptEvents),
  }),
  response: z.object({ items: z.array(threadEventSchema), next: z.int().nullable() }),
  topics: ["conversations", "cases"],
});

const contactSchema = z.object({
  name: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
});

const orderLineSchema = z.object({
  /** Its page in the admin of the store that it came from. */
  adminUrl: z.string().nullable(),
  id: z.string(),
  number: z.string(),
  status: orderStatusSchema,
  paymentStatus: paymentStatusSchema,
  totalMinor: z.int(),
  currency: z.string(),
  placedAt: z.string(),
});

export const caseContextSchema = z.object({
  buyer: contactSchema.nullable(),
  summary: conversationSummarySchema.nullable(),
  orders: z.array(orderLineSchema),
  otherCases: z.array(caseSchema),
  goals: z.array(
    z.object({
      id: z.string(),
      label: z.string(),
      status: goalStatusSchema,
      resumable: z.boolean(),
      blocker: z.string().nullable(),
    }),
  ),
  /** Those still pending, and those that lapsed or were invalidated since the case opened. */
  actions: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      stale: z.boolean(),
      totalMinor: z.int().nullable(),
      currency: z.string(),
    }),
  ),
});
export type CaseContext = z.infer<typeof caseContextSchema>;

export const readCaseContextContract = contract({
  method: "GET",
  path: "/api/v1/ops/cases/{id}/context",
  summary: "Read what surrounds a case: the buyer, the summary, orders, other cases, goals and actions",
  access: SHOP_STAFF,
  response: caseContextSchema,
  topics: ["cases", "orders", "actions", "conversations"],
});

export const suggestReplyContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/suggestions",
  summary: "Have the language model draft a reply from the case, its orders and the articles. Nothing is sent or kept",
  access: SHOP_STAFF,
  response: z.object({
    text: z.string(),
    /** The titles of the articles and settings that it drew on. */
    sources: z.array(z.string()),
    /** Its numbers and prices that neither those nor the orders have. */
    unsupported: z.array(z.string()),
  }),
});

export const foundBuyerSchema = contactSchema.extend({
  id: z.string(),
  conversations: z.array(
    z.object({ id: z.string(), channel: channelSchema, lastEventAt: z.string(), openCaseId: z.string().nullable() }),
  ),
  orders: z.array(orderLineSchema),
});
export type FoundBuyer = z.infer<typeof foundBuyerSchema>;

export const searchBuyersContract = contract({
  method: "GET",
  path: "/api/v1/ops/buyers",
  summary: "Find the closest buyers by email, phone, name or order number",
  access: SHOP_STAFF,
  query: z.object({ q: z.string().trim().min(2).max(200) }),
  response: pageOf(foundBuyerSchema),
  topics: ["cases"],
});
