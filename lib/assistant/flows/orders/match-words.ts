import { wordsOf } from "@/lib/core/text";

/** The one candidate that shares the most words with what was typed. None where nothing is shared, or two tie. */
export function bestMatch<T>(candidates: T[], wordsFor: (candidate: T) => string[], typed: string): T | undefined {
  const said = new Set(wordsOf(typed));
  const [best, second] = candidates
    .map((candidate) => ({ candidate, shared: wordsFor(candidate).filter((word) => said.has(word)).length }))
    .sort((a, b) => b.shared - a.shared);
  return best && best.shared > (second?.shared ?? 0) ? best.candidate : undefined;
}
