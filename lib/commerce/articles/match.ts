import { similarity } from "@/lib/platform/models/encoder";
import type { Source } from "./sources";
import { withCompounds } from "./stems";

export type Asked = { stems: readonly string[]; vector: Float32Array | undefined };
export type Match = { source: Source; score: number };

/** Below this the shop says that it does not know, which is better than answering another question. */
const LEAST_SCORE = 0.55;
const LONG_QUESTION = 4;
const LEAST_FOR_SUBJECT = 0.25;
const MEANING_SHARE = 0.6;
/** A word in an article's body says less about its subject than one in its title or questions. */
const BODY_CREDIT = 0.6;
/** Staff wrote the article on purpose, so it wins a near tie with the settings. */
const ARTICLE_LEAD = 0.05;

export function bestMatch(asked: Asked, sources: readonly Source[]): Match | undefined {
  return matchesOf(asked, sources, LEAST_SCORE)[0];
}

/** A long question scores low against any source. If it has the very word for a setting's subject, it gets that setting. */
export function bySubject(asked: Asked, sources: readonly Source[]): Match[] {
  const isNamed = ({ source, headings }: Source): boolean =>
    source.kind === "settings" && headings.some(([stem = "", another]) => !another && asked.stems.includes(stem));
  return asked.stems.length >= LONG_QUESTION
    ? matchesOf(asked, sources.filter(isNamed), LEAST_FOR_SUBJECT).slice(0, 1)
    : [];
}

/** The best first. */
export function matchesOf(asked: Asked, sources: readonly Source[], leastScore: number): Match[] {
  const counts = countStems(sources);
  // A stem that many sources have tells little about any of them.
  const weightOf = (stem: string): number => Math.log(1 + sources.length / (counts.get(stem) ?? 1));
  const sought = { ...asked, stems: withCompounds(asked.stems, counts.keys()) };
  const rank = ({ source, score }: Match): number => score + (source.source.kind === "article" ? ARTICLE_LEAD : 0);
  return sources
    .map((source) => ({ source, score: scoreOf(sought, source, weightOf) }))
    .filter(({ score }) => score >= leastScore)
    .sort((one, other) => rank(other) - rank(one));
}

function scoreOf({ stems, vector }: Asked, source: Source, weightOf: (stem: string) => number): number {
  const byWords = wordScore(stems, source, weightOf);
  if (!vector || source.vectors.length === 0) return byWords;
  const byMeaning = Math.max(...source.vectors.map((each) => similarity(vector, each)));
  return Math.max(byMeaning, MEANING_SHARE * byMeaning + (1 - MEANING_SHARE) * byWords);
}

/** The mean of how much of the question the source has, and how much of its closest heading the question has. */
function wordScore(stems: readonly string[], source: Source, weightOf: (stem: string) => number): number {
  const share = (among: readonly string[], credit: (stem: string) => number): number =>
    among.reduce((sum, stem) => sum + weightOf(stem) * credit(stem), 0) /
    (among.reduce((sum, stem) => sum + weightOf(stem), 0) || 1);
  const inHeadings = new Set(source.headings.flat());
  const ofQuestion = share(stems, (stem) => (inHeadings.has(stem) ? 1 : source.bodyStems.has(stem) ? BODY_CREDIT : 0));
  const ofHeading = Math.max(
    ...source.headings.map((heading) => share(heading, (stem) => Number(stems.includes(stem)))),
  );
  return (ofQuestion + ofHeading) / 2;
}

/** How many of the sources have each stem in a heading. */
function countStems(sources: readonly Source[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { headings } of sources)
    for (const stem of new Set(headings.flat())) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
}
