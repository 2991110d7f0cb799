import { inEitherLanguage } from "@/lib/core/languages/word-lists";
import { fold } from "@/lib/core/text";
import type { SettingTopic } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { type Asked, bestMatch, bySubject, type Match, matchesOf } from "./match";
import { readSuperseded, type Source } from "./sources";
import { WORDS } from "./words";

/** A store's policies are most likely in the language of its products. */
function namesTopic(title: string, topic: SettingTopic): boolean {
  const words = fold(title).match(/[\p{L}\p{N}]+/gu) ?? [];
  return topic !== "hours" && words.some((word) => inEitherLanguage(WORDS[`title.${topic}`], word));
}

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
  const { topic } = subject.source.source;
  const onSubject = sections.filter(({ source }) => source.kind === "article" && namesTopic(source.title, topic));
  return matchesOf(asked, onSubject, 0)
    .slice(0, 1)
    .map(({ source }) => ({ source, score: subject.score }));
}
