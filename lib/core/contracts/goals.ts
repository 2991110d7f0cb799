import { z } from "zod";
import { blockerSchema, goalKindSchema, goalStatusSchema } from "@/lib/core/vocabulary/goals";
import { caseLinkSchema, lapseCauseSchema, namedBuyerSchema } from "@/lib/core/vocabulary/goals-and-actions";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";

const goalRowSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  kind: goalKindSchema,
  /** One that stands at a confirmation which has ended is `paused`, and `lapse` says why that ended. */
  status: goalStatusSchema,
  lapse: lapseCauseSchema.nullable(),
  buyer: namedBuyerSchema,
  /** The goods, the search or the order, in staff's words. */
  about: z.string(),
  /** The cart at today's prices, or the order's total. */
  valueMinor: z.int().nullable(),
  currency: z.string(),
  /** The conversation's case that was open when it began, or the next one since. */
  case: caseLinkSchema.nullable(),
  parentId: z.string().nullable(),
  parentKind: goalKindSchema.nullable(),
  label: z.string(),
  step: z.string(),
  blockers: z.array(blockerSchema),
  /** The position of the turn that last worked on it. */
  touchedAt: z.int(),
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type GoalRow = z.infer<typeof goalRowSchema>;

export const listGoalsContract = contract({
  method: "GET",
  path: "/api/v1/ops/goals",
  summary: "Goals across conversations, redacted, the newest first",
  access: OPERATORS,
  query: z.object({
    conversationId: z.string().optional(),
    status: goalStatusSchema.or(z.literal("open")).optional(),
    kind: goalKindSchema.optional(),
    olderThanHours: z.coerce.number().min(0).max(100_000).optional(),
    ...PAGING,
  }),
  response: pageOf(goalRowSchema),
  topics: ["conversations", "actions"],
});
