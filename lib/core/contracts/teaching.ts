import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { interpreterNameSchema } from "@/lib/core/settings/assistant";
import { entitySchema, scoredIntentSchema } from "@/lib/core/vocabulary/intents";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { doubtSchema, lessonSchema, messageAddressSchema, taughtPhraseSchema } from "@/lib/core/vocabulary/teaching";
import { contract, doneSchema, PAGING, pageOf } from "./contract";

export const listDoubtsContract = contract({
  method: "GET",
  path: "/api/v1/ops/teaching/doubts",
  summary: "List the messages that were unclear, or on which the live and shadow interpreters disagreed, newest first",
  access: ADMINS,
  query: z.object(PAGING),
  response: pageOf(doubtSchema),
  topics: ["examples"],
});

export const skipDoubtContract = contract({
  method: "POST",
  path: "/api/v1/ops/teaching/skips",
  summary: "Take a message off that list without teaching anything",
  access: ADMINS,
  body: messageAddressSchema,
  response: doneSchema,
});

export const listTaughtPhrasesContract = contract({
  method: "GET",
  path: "/api/v1/ops/teaching/phrases",
  summary: "List the phrases that have been taught, newest first",
  access: ADMINS,
  query: z.object(PAGING),
  response: pageOf(taughtPhraseSchema),
  topics: ["examples"],
});

export const teachPhraseContract = contract({
  method: "POST",
  path: "/api/v1/ops/teaching/phrases",
  summary: "Teach every replica what a phrase means. Teaching it again replaces its intent",
  access: ADMINS,
  body: lessonSchema,
  response: taughtPhraseSchema,
});

export const forgetPhraseContract = contract({
  method: "DELETE",
  path: "/api/v1/ops/teaching/phrases/{id}",
  summary: "Forget a taught phrase",
  access: ADMINS,
  response: doneSchema,
});

export const tryPhraseContract = contract({
  method: "POST",
  path: "/api/v1/ops/teaching/trials",
  summary: "See how a phrase would be understood at the start of a conversation. Nothing is saved",
  access: ADMINS,
  body: z.object({ text: z.string().trim().min(1).max(LIMITS.messageCharacters) }),
  response: z.object({
    intents: z.array(scoredIntentSchema),
    entities: z.array(entitySchema),
    /** Of the prices among them, which are in minor units. */
    currency: z.string(),
    /** The type of each command that would run. */
    commands: z.array(z.string()),
    interpreter: z.object({ name: interpreterNameSchema, version: z.string(), fallback: z.string().optional() }),
  }),
  topics: ["examples"],
});
