import { headWord, searchWords } from "./words";

const MAX_WORDS = 16;

/** Ways of asking, and praise that says nothing about a product. */
const FILLER = new Set(
  `a an the some any my me i im id we you your do does have has got is are be can could would will please pls thanks
  want wanted wanna need like love looking look find show see search browse buy get sell stock carry
  something anything thing things stuff item items product products one ones kind sort type range pair
  good nice great decent lovely best new cheap really very just also maybe hi hello hey what whats there and or of it`.split(
    /\s+/,
  ),
);
const JOINERS = new Set("with without for in from by to that which under on at made".split(" "));

/** What a buyer asked for: the words that must match, and the one that names the thing. */
export type Phrase = { words: string[]; head: string | undefined };

export function readPhrase(text: string): Phrase {
  const kept = searchWords(text).filter((word) => !FILLER.has(word));
  const words = kept.filter((word) => !JOINERS.has(word)).slice(0, MAX_WORDS);
  // "Something to keep coffee warm" names a purpose, not a thing.
  const named = !/\b(some|any)thing (to|for|that|which)\b/i.test(text);
  const start = kept.findIndex((word) => !JOINERS.has(word));
  return { words, head: named && start >= 0 ? headWord(kept.slice(start)) : undefined };
}
