import type { TextRange } from "@/lib/core/vocabulary/reading";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { is, says } from "@/lib/understanding/link/words";
import { WORDS } from "@/lib/understanding/words";
import { settleFigure, wholeSizes } from "./settle-figures";
import { settleName, wholeNames } from "./settle-names";
import { leadOf, type TaggedWord } from "./tagged-word";

const SIGNATURE_WORDS = 8;

/** Nothing is ruled out without a word that refuses it. */
function settleExclusion(words: TaggedWord[], at: number, word: TaggedWord): void {
  const [before, lead] = [words[at - 1], leadOf(words, at)];
  if (
    word.role === "excluded" &&
    before?.role !== "excluded" &&
    !says([...lead, ...words.slice(at + 1, at + 5)], WORDS.strongNegation, WORDS.refusals)
  )
    word.role = "";
  // "Not red, not green, the black".
  const isWantedAfterAll = is(before, WORDS.the) && words[at - 2]?.key === "," && words[at - 3]?.role === "excluded";
  if (word.role === "excluded" && isWantedAfterAll && word.marks.includes("option") && !words[at + 1])
    word.role = "option";
}

/** What closed forms and the shop's data make certain overrules the parser. Returns the words that must stay together. */
export function withCertainties(words: TaggedWord[], names: NameIndex): TextRange[] {
  for (const [at, word] of words.entries()) {
    if (word.marks.includes("code") && word.role !== "old" && !word.marks.includes("title")) word.role = "code";
    settleName(words, at, names);
    settleExclusion(words, at, word);
    settleFigure(words, at, names);
  }
  // A signature's initial is no size.
  const signOff = words.findLastIndex((word) => is(word, WORDS.signOff));
  if (signOff > 0 && words.length - signOff <= SIGNATURE_WORDS) for (const word of words.slice(signOff)) word.role = "";
  return [...wholeSizes(words), ...wholeNames(words, names)];
}
