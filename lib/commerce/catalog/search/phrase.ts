import { speltOut } from "@/lib/core/text";
import { headWord, isQualifier } from "./search-words";
import { WORDS } from "./words";

const MAX_WORDS = 16;

/** What a buyer asked for. */
export type Phrase = {
  /** The words that must match. */
  words: string[];
  /** The one of them that names the thing, if any does. */
  head: string | undefined;
  /** Whether it says what the thing is for, which its meaning shows better than its words. */
  isPurpose: boolean;
  /** What the encoder reads. */
  sense: string;
};

/** `spelt` is the text as `searchWords` cuts it. */
export function readPhrase(spelt: string[]): Phrase {
  const kept = spelt.filter((word) => !WORDS.filler.has(speltOut(word))).slice(0, MAX_WORDS);
  const words = kept.filter((word) => !isQualifier(word));
  const whole = spelt.slice(0, 2 * MAX_WORDS).join(" ");
  // It asks for a thing without saying which: "something to keep coffee warm", "camping gear".
  if (WORDS.unnamed.has(whole))
    return {
      words,
      head: undefined,
      isPurpose: true,
      sense: whole.slice(Math.max(0, whole.search(WORDS.something.pattern()))),
    };
  const named = kept.slice(kept.findIndex((word) => !isQualifier(word)));
  return {
    words,
    // In "a jacket, waterproof" the last word is not the thing.
    head: headWord(named.filter((word) => !WORDS.quality.has(word))),
    isPurpose: false,
    sense: named.join(" "),
  };
}
