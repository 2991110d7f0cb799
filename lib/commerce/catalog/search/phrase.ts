import { headWord, QUALIFIERS } from "./words";

const MAX_WORDS = 16;

/** Ways of asking, and praise that says nothing about a product. */
const FILLER = new Set(
  `a an the some any my me i im id we you your do does have has got is are be can could would will please pls thanks
  want wanted wanna need like love looking look find show see search browse buy get sell stock
  something anything thing things stuff item items product products one ones kind sort type range pair
  good nice great decent lovely best new cheap really very just also maybe hi hello hey what whats there and or of it`.split(
    /\s+/,
  ),
);

/** These ask for a thing without saying which: "something to keep coffee warm", "camping gear". */
const UNNAMED =
  /\b(?:(?:some|any)thing|things?|stuff) (?:to|for|that|which)\b|^(?:to|for|keeps?) |\b(?:gifts?|presents?|gear|equipment|ideas?)\b(?! (?:cards?|box|bags?|wrap|vouchers?))/;

/** What a thing can be like or made of. In "a jacket, waterproof" the last word is not the thing. */
const QUALITY =
  /(?:proof|[a-z]{3}able|less|weight|resistant|friendly|[a-z]{3}ated)$|^(?:safe|free|warm|cosy|cozy|soft|organic|vegan|recycled|handmade|cotton|linen|wool|merino|silk|leather|nylon|steel|wooden|ceramic)$/;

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
  const kept = spelt.filter((word) => !FILLER.has(word)).slice(0, MAX_WORDS);
  const words = kept.filter((word) => !QUALIFIERS.has(word));
  const whole = spelt.slice(0, 2 * MAX_WORDS).join(" ");
  if (UNNAMED.test(whole))
    return {
      words,
      head: undefined,
      isPurpose: true,
      sense: whole.slice(Math.max(0, whole.search(/\b(some|any)thing\b/))),
    };
  const named = kept.slice(kept.findIndex((word) => !QUALIFIERS.has(word)));
  return {
    words,
    head: headWord(named.filter((word) => !QUALITY.test(word))),
    isPurpose: false,
    sense: named.join(" "),
  };
}
