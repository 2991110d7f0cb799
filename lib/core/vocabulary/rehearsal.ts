import { z } from "zod";
import { articleFieldsSchema } from "./articles";
import { lessonSchema, messageAddressSchema, synonymDraftSchema } from "./teaching";

/** A change to what the assistant knows that has not been saved. Each part is shaped as for saving it. */
export const draftSchema = z.object({
  /** With an `id`, it takes the place of that article. */
  article: articleFieldsSchema.extend({ id: z.string().max(60).optional() }).optional(),
  phrase: lessonSchema.optional(),
  synonym: synonymDraftSchema.optional(),
});
export type Draft = z.infer<typeof draftSchema>;

export const expectationKindSchema = z.enum(["article", "intent", "product", "words", "without_words"]);
export type ExpectationKind = z.infer<typeof expectationKindSchema>;

/** Each finishes "The reply should…". */
export const EXPECTATION_LABELS: Record<ExpectationKind, string> = {
  article: "Give the article",
  intent: "Take the message as",
  product: "Show the product",
  words: "Say",
  without_words: "Not say",
};

/** `position` is that of the message that the wrong reply answers. */
export const markSchema = messageAddressSchema.extend({
  expects: expectationKindSchema,
  /** An article's id, an intent's name, a product's id, or the words. */
  value: z.string().trim().min(1, "Say what was right").max(200),
  note: z.string().trim().max(300).optional(),
});
export type Mark = z.infer<typeof markSchema>;

/** All of its text is redacted. */
const checkSchema = messageAddressSchema.extend({
  id: z.string(),
  text: z.string(),
  expects: expectationKindSchema,
  /** The title, intent or words that are expected. Null once that article or product has been deleted. */
  expected: z.string().nullable(),
  note: z.string().nullable(),
  markedBy: z.string(),
  createdAt: z.string(),
});

export const standingCheckSchema = checkSchema.extend({ passes: z.boolean(), reply: z.string() });
export type StandingCheck = z.infer<typeof standingCheckSchema>;

const replies = { before: z.string(), after: z.string() };

export const rehearsedCheckSchema = checkSchema.extend({
  ...replies,
  /** A `mended` check passes only with the draft, and a `broken` one only without it. */
  verdict: z.enum(["broken", "mended", "failing", "passing"]),
});
export type RehearsedCheck = z.infer<typeof rehearsedCheckSchema>;

export const changedReplySchema = messageAddressSchema.extend({ text: z.string(), ...replies });
export type ChangedReply = z.infer<typeof changedReplySchema>;

export type RehearsalProgress = { progressId: string; done: number; total: number };

/** The live feed carries only names, so progress is spelt out in one. */
export function progressNote({ progressId, done, total }: RehearsalProgress): `rehearsal=${string}` {
  return `rehearsal=${progressId}:${done}/${total}`;
}

export function progressIn(note: string): RehearsalProgress | null {
  const [, progressId, done, total] = /^rehearsal=([\w-]+):(\d+)\/(\d+)$/.exec(note) ?? [];
  return progressId ? { progressId, done: Number(done), total: Number(total) } : null;
}
