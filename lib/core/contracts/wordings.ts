import { z } from "zod";
import { EXPECTED } from "@/lib/core/edits";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";

const language = z.string().max(10).describe("The code of one of the shop's languages");

const addressSchema = z.object({
  language,
  folder: z.string().max(100).describe("Where the message's files are, or `labels` for a label from the settings"),
  id: z.string().max(1000).describe("The message's id, or the label's text"),
});
export type MessageAddress = z.infer<typeof addressSchema>;

const messageSchema = addressSchema.extend({
  /** Where buyers meet it, in staff's words. */
  area: z.string(),
  /** Which label it is. Null for a message. */
  about: z.string().nullable(),
  /** Null where an upgrade has removed the message. */
  original: z.string().nullable(),
  /** The owner's wording. Null where there is none. */
  text: z.string().nullable(),
  /** 0 until it is first changed. */
  version: z.int(),
  /** Why the wording is not used, where it no longer fits its message. */
  ignored: z.string().nullable(),
});
export type WordedMessage = z.infer<typeof messageSchema>;

export const listWordingsContract = contract({
  method: "GET",
  path: "/api/v1/ops/wordings",
  summary: "List the messages and labels of a language, each with its original and the owner's wording",
  access: ADMINS,
  query: z.object({
    language: language.optional(),
    search: z.string().max(200).optional(),
    area: z.string().max(100).optional(),
    only: z.enum(["changed", "ignored"]).optional(),
    cursor: z.coerce.number().int().min(0).optional(),
    limit: PAGING.limit,
  }),
  response: pageOf(messageSchema),
  topics: ["wordings", "settings"],
});

const previewSchema = z.object({
  /** Those that the wording may use. */
  values: z.array(z.object({ name: z.string(), uses: z.array(z.string()), branches: z.array(z.string()) })),
  /** One for each branch, with made-up values. `text` is null while the wording has a fault. */
  samples: z.array(z.object({ when: z.string(), original: z.string(), text: z.string().nullable() })),
  /** Why saving it would be refused. */
  fault: z.object({ cause: z.string(), message: z.string() }).nullable(),
});
export type WordingPreview = z.infer<typeof previewSchema>;

export const previewWordingContract = contract({
  method: "POST",
  path: "/api/v1/ops/wordings/previews",
  summary: "Check a wording and show it with sample values. Nothing is saved",
  access: ADMINS,
  body: addressSchema.extend({ text: z.string() }),
  response: previewSchema,
});

export const saveWordingContract = contract({
  method: "PUT",
  path: "/api/v1/ops/wordings",
  summary: "Reword a message or translate a label. 422 names why a wording cannot stand in for the original",
  access: ADMINS,
  body: addressSchema.extend({ text: z.string(), ...EXPECTED }),
  response: messageSchema,
});

export const resetWordingContract = contract({
  method: "POST",
  path: "/api/v1/ops/wordings/resets",
  summary: "Go back to the original. Earlier wordings are kept, for the traces that name them",
  access: ADMINS,
  body: addressSchema.extend(EXPECTED),
  response: messageSchema,
});
