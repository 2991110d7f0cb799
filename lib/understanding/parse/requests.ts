import type { TextRange } from "@/lib/core/vocabulary/reading";
import type { LinkedWord } from "@/lib/understanding/link/marks";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { isPunctuation } from "@/lib/understanding/link/words";
import { withCertainties } from "./certainties";
import type { Chances } from "./tag";
import type { TaggedWord } from "./tagged-word";
import { tagsOf } from "./weights";

export type { TaggedWord };

/** A label is an intent and, after a point, one of its topics. */
export type ScoredLabel = { intent: string; topic: string; confidence: number };

/** One of the things that a message says. `labels` has the likeliest intent first, each with its likeliest topic. */
export type Request = {
  words: TaggedWord[];
  labels: ScoredLabel[];
  /** Where several were read as one, the likeliest label of each. */
  parts?: ScoredLabel[];
};

function likeliest(chances: Float32Array): number {
  return chances.indexOf(Math.max(...chances));
}

function labelsOf(chances: readonly Chances[]): ScoredLabel[] {
  const byIntent = new Map<string, ScoredLabel & { best: number }>();
  for (const [at, label] of tagsOf().labels.entries()) {
    const [intent = "", topic = ""] = label.split(".");
    const chance = chances.reduce((sum, { labels }) => sum + (labels[at] ?? 0), 0) / chances.length;
    const known = byIntent.get(intent) ?? { intent, topic, confidence: 0, best: 0 };
    const confidence = known.confidence + chance;
    byIntent.set(intent, chance > known.best ? { intent, topic, confidence, best: chance } : { ...known, confidence });
  }
  return [...byIntent.values()]
    .map(({ intent, topic, confidence }) => ({ intent, topic, confidence }))
    .sort((one, other) => other.confidence - one.confidence);
}

/** The words' labels say much the same thing over again, so each counts for less than a boundary does. */
const LABEL_WEIGHT = 0.5;

/** Where requests begin, by the likeliest run of boundaries and labels together: a request has one label throughout. */
function startsOf(chances: readonly Chances[], mayBegin: (at: number) => boolean): number[] {
  let paths = tagsOf().labels.map(() => ({ score: 0, starts: [0] }));
  const bestPath = (): (typeof paths)[number] => paths.reduce((best, path) => (path.score > best.score ? path : best));
  for (const [at, { begins, labels }] of chances.entries()) {
    const best = bestPath();
    const fresh =
      at > 0 && mayBegin(at)
        ? { score: best.score + Math.log(begins / (1 - begins)), starts: [...best.starts, at] }
        : null;
    paths = paths.map((path, label) => {
      const { score, starts } = fresh && fresh.score > path.score ? fresh : path;
      return { score: score + LABEL_WEIGHT * Math.log((labels[label] ?? 0) + 1e-3), starts };
    });
  }
  return chances.length > 0 ? bestPath().starts : [];
}

/** Cuts a message into its requests. None begins inside one of `wholes`. */
export function requestsIn(
  linked: readonly LinkedWord[],
  chances: readonly Chances[],
  names: NameIndex,
  wholes: readonly TextRange[],
): Request[] {
  const words = linked.map((word, at) => ({
    ...word,
    role: tagsOf().roles[likeliest(chances[at]?.roles ?? new Float32Array())] ?? "",
  }));
  const unbroken = [...wholes, ...withCertainties(words, names)];
  const starts = startsOf(chances, (at) => {
    const word = words[at];
    return (
      word !== undefined &&
      !isPunctuation(word) &&
      !unbroken.some(({ start, end }) => word.start > start && word.start < end)
    );
  });
  return starts.map((start, at) => {
    const own = words.slice(start, starts[at + 1]);
    const all = chances.slice(start, starts[at + 1]);
    const telling = all.filter((_, index) => own[index] && !isPunctuation(own[index]));
    return { words: own, labels: labelsOf(telling.length > 0 ? telling : all) };
  });
}
