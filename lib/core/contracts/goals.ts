import { z } from "zod";
import { blockerSchema, goalKindSchema, goalStatusSchema } from "@/lib/core/vocabulary/goals";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";

const goalRowSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  kind: goalKindSchema,
  status: goalStatusSchema,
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
  topics: ["conversations"],
});
