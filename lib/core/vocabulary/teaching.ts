import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { interpreterNameSchema } from "@/lib/core/settings/assistant";
import { intentNameSchema, scoredIntentSchema } from "./intents";

/** What each interpreter took a message to mean, and which of them the buyer was answered by. */
const disagreementSchema = z.object({
  live: interpreterNameSchema,
  local: intentNameSchema,
  model: intentNameSchema,
});
export type Disagreement = z.infer<typeof disagreementSchema>;

export const messageAddressSchema = z.object({ conversationId: z.string().max(60), position: z.int32().positive() });
export type MessageAddress = z.infer<typeof messageAddressSchema>;

/** A message that was unclear, or on which the interpreters disagreed. */
export const unclearMessageSchema = messageAddressSchema.extend({
  session: z.int(),
  /** Redacted. */
  text: z.string(),
  guesses: z.array(scoredIntentSchema),
  disagreement: disagreementSchema.nullable(),
  at: z.string(),
});
export type UnclearMessage = z.infer<typeof unclearMessageSchema>;

export const taughtPhraseSchema = z.object({
  id: z.string(),
  text: z.string(),
  intent: intentNameSchema,
  taughtBy: z.string(),
  createdAt: z.string(),
});
export type TaughtPhrase = z.infer<typeof taughtPhraseSchema>;

export const PHRASE_CHARACTERS = 300;

export const lessonSchema = z.object({
  text: z.string().trim().min(1).max(PHRASE_CHARACTERS),
  intent: intentNameSchema,
  /** The message that prompted it, which then leaves the list to review. */
  from: messageAddressSchema.optional(),
});
export type Lesson = z.infer<typeof lessonSchema>;

export const synonymDraftSchema = z.object({
  phrase: z.string().trim().min(1, "Give the words that buyers use").max(100),
  /** A product's title or part of it, a category, a brand, a tag or an option. */
  meaning: z.string().trim().min(1, "Say what they mean").max(LIMITS.productNameCharacters),
  from: lessonSchema.shape.from,
});
export type SynonymDraft = z.infer<typeof synonymDraftSchema>;

export const synonymSchema = z.object({
  id: z.string(),
  phrase: z.string(),
  meaning: z.string(),
  /** False while nothing on sale is called by its meaning. */
  inUse: z.boolean(),
  taughtBy: z.string(),
  createdAt: z.string(),
});
export type Synonym = z.infer<typeof synonymSchema>;
