import type { SettingTopic } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { type Asked, bestMatch, bySubject, type Match, matchesOf } from "./match";
import { readSuperseded, type Source } from "./sources";

/** How the title of a policy or of its section names each subject. */
const TITLE_WORDS: Partial<Record<SettingTopic, RegExp>> = {
  shipping: /\b(?:shipping|deliver(?:y|ies)|postage)\b/i,
  returns: /\b(?:return|refund|exchange)s?\b/i,
  payment: /\bpay(?:ments?|ing)?\b/i,
  tax: /\b(?:tax(?:es)?|vat)\b/i,
};

/**
 * A store's policy lists no questions, so "how long does delivery take?" may be far from all of it. The questions that
 * our own settings would have answered still tell the subject, and the nearest section on that subject answers.
 */
export async function byPolicy(ctx: Ctx, asked: Asked, sources: readonly Source[]): Promise<Match[]> {
  const sections = sources.filter(({ mirrored }) => mirrored);
  if (sections.length === 0) return [];
  const topics = await readSuperseded(ctx);
  const subject = bestMatch(asked, topics) ?? bySubject(asked, topics)[0];
  if (subject?.source.source.kind !== "settings") return [];
  const words = TITLE_WORDS[subject.source.source.topic];
  const onSubject = sections.filter(({ source }) => source.kind === "article" && words?.test(source.title));
  return matchesOf(asked, onSubject, 0)
    .slice(0, 1)
    .map(({ source }) => ({ source, score: subject.score }));
}
