import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";

const articleTextSchema = z.object({
  title: z.string().trim().min(1, "Give the article a title").max(120),
  body: z.string().trim().min(1, "Write the answer").max(LIMITS.articleCharacters),
  questions: z
    .array(z.string().trim().min(1).max(200, "A question can have at most 200 characters"))
    .max(LIMITS.articleQuestions, `Give at most ${LIMITS.articleQuestions} questions`)
    .default([]),
});
export type ArticleText = z.infer<typeof articleTextSchema>;

const translationSchema = articleTextSchema.extend({
  language: z.string().regex(/^[a-z]{2,3}$/, "Use a language code such as es"),
});
export type ArticleTranslation = z.infer<typeof translationSchema>;

export const articleFieldsSchema = articleTextSchema.extend({
  published: z.boolean().default(true),
  /** A buyer whose language has none gets the original. Left out, an article keeps those that it has. */
  translations: z
    .array(translationSchema)
    .max(20)
    .refine((all) => new Set(all.map(({ language }) => language)).size === all.length, "Give each language one version")
    .optional(),
});
export type ArticleFields = z.infer<typeof articleFieldsSchema>;

export const articleSchema = articleFieldsSchema.extend({
  id: z.string(),
  translations: z.array(translationSchema),
  sample: z.boolean(),
  /** It is a part of one of the connected store's policies. Only its questions and translations, and whether it is published, can be changed. */
  mirrored: z.boolean(),
  version: z.int(),
  updatedAt: z.string(),
});
export type Article = z.infer<typeof articleSchema>;

/** The questions that the shop's settings answer, with no article. */
export const settingTopicSchema = z.enum(["shipping", "returns", "payment", "tax", "hours"]);
export type SettingTopic = z.infer<typeof settingTopicSchema>;

export const storeAnswerSchema = z.object({
  source: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("article"), id: z.string(), version: z.int(), title: z.string() }),
    z.object({ kind: z.literal("settings"), topic: settingTopicSchema }),
  ]),
  text: z.string(),
  /** How well the source matched the question, from 0 to 1. */
  match: z.number(),
});
export type StoreAnswer = z.infer<typeof storeAnswerSchema>;
