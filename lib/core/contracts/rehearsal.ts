import { z } from "zod";
import {
  changedReplySchema,
  draftSchema,
  markSchema,
  rehearsedCheckSchema,
  standingCheckSchema,
} from "@/lib/core/vocabulary/rehearsal";
import { ADMINS, ANY_STAFF } from "@/lib/core/vocabulary/staff";
import { contract, doneSchema, PAGING, pageOf, type ResponseOf } from "./contract";

export const rehearseContract = contract({
  method: "POST",
  path: "/api/v1/ops/rehearsals",
  summary: "Replay the latest typed messages and every standing check with and without a draft. Nothing is saved",
  access: ADMINS,
  body: draftSchema
    .extend({
      /** Tells this rehearsal's progress on the live feed, `rehearsal=ID:DONE/TOTAL`, from any other's. */
      progressId: z
        .string()
        .regex(/^[\w-]{1,40}$/)
        .optional(),
    })
    .refine(({ article, phrase, synonym }) => article ?? phrase ?? synonym, "Give an article, a phrase or a synonym"),
  response: z.object({
    replayed: z.int(),
    /** The latest first. */
    changed: z.array(changedReplySchema),
    checks: z.array(rehearsedCheckSchema),
  }),
});
export type Rehearsal = ResponseOf<typeof rehearseContract>;

export const listChecksContract = contract({
  method: "GET",
  path: "/api/v1/ops/checks",
  summary: "List the standing checks, newest first, each with the reply that its message would get today",
  access: ADMINS,
  query: z.object(PAGING),
  response: pageOf(standingCheckSchema),
  topics: ["checks", "articles", "examples"],
});

export const markReplyContract = contract({
  method: "POST",
  path: "/api/v1/ops/checks",
  summary: "Mark a reply wrong and say what was right, which makes a standing check. Marking it again replaces that",
  access: ANY_STAFF,
  body: markSchema,
  response: z.object({ id: z.string() }),
});

export const removeCheckContract = contract({
  method: "DELETE",
  path: "/api/v1/ops/checks/{id}",
  summary: "Remove a standing check",
  access: ADMINS,
  response: doneSchema,
});

export const listMarksContract = contract({
  method: "GET",
  path: "/api/v1/ops/checks/marks",
  summary: "See which of a conversation's messages have a reply that is marked wrong",
  access: ANY_STAFF,
  query: z.object({ conversationId: markSchema.shape.conversationId }),
  response: z.object({ positions: z.array(z.int()) }),
  topics: ["checks"],
});

export const findCheckSubjectsContract = contract({
  method: "GET",
  path: "/api/v1/ops/checks/subjects",
  summary:
    "Find by title the articles or products that a check can expect. Only administrators get unpublished articles",
  access: ANY_STAFF,
  query: z.object({ kind: z.enum(["article", "product"]), search: z.string().trim().max(200).default("") }),
  response: z.object({ items: z.array(z.object({ id: z.string(), title: z.string() })) }),
});
