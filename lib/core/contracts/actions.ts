import { z } from "zod";
import { actionStatusSchema } from "@/lib/core/vocabulary/action";
import { caseLinkSchema, lapseCauseSchema, namedBuyerSchema } from "@/lib/core/vocabulary/goals-and-actions";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { summarySchema } from "@/lib/core/vocabulary/surfaces";
import { contract, PAGING, pageOf } from "./contract";

const actionRowSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  kind: z.string(),
  status: actionStatusSchema,
  lapse: lapseCauseSchema.nullable(),
  buyer: namedBuyerSchema,
  /** The order that it placed, or is about. */
  orderNumber: z.string().nullable(),
  /** The conversation's case that was open when it was proposed, or the next one since. */
  case: caseLinkSchema.nullable(),
  /** The position of the turn that proposed it. */
  proposedAt: z.int(),
  summary: summarySchema,
  digest: z.string(),
  history: z.array(z.object({ status: actionStatusSchema, at: z.string(), why: z.string() })),
  /** Once invalidated: the bound facts that changed, or why it could no longer be done. */
  changes: z.array(z.object({ label: z.string(), before: z.string(), after: z.string() })),
  reason: z.string().nullable(),
  expiresAt: z.string(),
  createdAt: z.string(),
});
export type ActionRow = z.infer<typeof actionRowSchema>;

export const listActionsContract = contract({
  method: "GET",
  path: "/api/v1/ops/actions",
  summary: "What buyers were asked to confirm, redacted, the newest first",
  access: OPERATORS,
  query: z.object({
    id: z.string().optional(),
    conversationId: z.string().optional(),
    status: actionStatusSchema.optional(),
    kind: z.string().optional(),
    ...PAGING,
  }),
  response: pageOf(actionRowSchema),
  topics: ["actions"],
});
