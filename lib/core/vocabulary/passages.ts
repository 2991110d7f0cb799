import { z } from "zod";
import { settingTopicSchema } from "./articles";
import type { Verdict } from "./model";

export const passageSourceSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["product", "article"]), id: z.string().max(60) }),
  z.object({ kind: z.literal("settings"), topic: settingTopicSchema }),
]);
export type PassageSource = z.infer<typeof passageSourceSchema>;

/** The shop's own words, from which a language model may word an answer. */
export type Passage = { source: PassageSource; title: string; quote: string };

/** `passage` counts from 1, and `quote` is the words there that bear the sentence out. */
export type CitedSentence = { text: string; passage: number; quote: string };

/** `why` says why there was no reply. */
export type WordedAnswer = { passages: Passage[]; sentences: CitedSentence[]; verdict: Verdict; why?: string };
