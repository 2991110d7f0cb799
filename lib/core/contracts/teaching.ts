import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { interpreterNameSchema } from "@/lib/core/settings/assistant";
import { entitySchema, scoredIntentSchema } from "@/lib/core/vocabulary/intents";
import { readRequestSchema } from "@/lib/core/vocabulary/reading";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import {
  lessonSchema,
  messageAddressSchema,
  synonymDraftSchema,
  synonymSchema,
  taughtPhraseSchema,
  unclearMessageSchema,
} from "@/lib/core/vocabulary/teaching";
import { contract, doneSchema, PAGING, pageOf } from "./contract";

export const listDoubtsContract = contract({
  method: "GET",
  path: "/api/v1/ops/teaching/doubts",
  summary: "List the messages that were unclear, or on which the live and shadow interpreters disagreed, newest first",
  access: ADMINS,
  query: z.object(PAGING),
  response: pageOf(unclearMessageSchema),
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

export const listSynonymsContract = contract({
  method: "GET",
  path: "/api/v1/ops/teaching/synonyms",
  summary: "List the shop's synonyms, newest first",
  access: ADMINS,
  query: z.object(PAGING),
  response: pageOf(synonymSchema),
  topics: ["examples", "catalog"],
});

export const addSynonymContract = contract({
  method: "POST",
  path: "/api/v1/ops/teaching/synonyms",
  summary: "Say what buyers' words mean in the catalogue's. Adding them again replaces their meaning",
  access: ADMINS,
  body: synonymDraftSchema,
  response: synonymSchema,
});

export const forgetSynonymContract = contract({
  method: "DELETE",
  path: "/api/v1/ops/teaching/synonyms/{id}",
  summary: "Forget a synonym",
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
    /** As the built-in parser reads them. */
    requests: z.array(readRequestSchema),
    /** The words that name a product, each with the titles that fit them best. */
    products: z.array(z.object({ words: z.string(), titles: z.array(z.string()) })),
    interpreter: z.object({ name: interpreterNameSchema, version: z.string(), fallback: z.string().optional() }),
  }),
  topics: ["examples"],
});
