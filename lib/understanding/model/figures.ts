import { isCurrency } from "@/lib/core/currencies";
import { WORDS } from "@/lib/core/languages/words";
import { numberIn } from "@/lib/understanding/link/numbers";
import { is, splitWords } from "@/lib/understanding/link/words";

/** Anything that a chat could show as a link, an email address and a bare domain included. */
const LINK = /[^\s"'“”<>()[\]]*(?::\/\/|(?:\d+\.){3}\d|[\p{L}\d][.。]\p{L}{2})[^\s"'“”<>()[\]]*/gu;
const PRICE =
  /(?:\p{Sc}|\b[A-Z]{3}\b)\s?\d(?:[\d.,]*\d)?|\d(?:[\d.,]*\d)?\s?(?:\p{Sc}|(?:USD|EUR|GBP|[Dd]ollars?|[Ee]uros?|quid|bucks)\b)/gu;
const DIGITS = /\d+(?:,\d{3}(?!\d))*(?:[.,]\d+)?/g;
/** "Half a dozen", "twenty five". */
const NUMBER_WORDS = 3;

/** A word at a time, and bounded, since the pattern would take quadratic time on one long word. */
export function linksIn(text: string): string[] {
  return text
    .split(/\s+/)
    .flatMap((word) => (word.length > 300 ? word : (word.match(LINK) ?? [])))
    .map((link) => link.replace(/[.,;:!?]$/, ""));
}

/** Each with its sign and without empty decimals, so that "$5" is "$5.00" and is not "€5". */
export function pricesIn(text: string): string[] {
  return (text.match(PRICE) ?? [])
    .filter((price) => !/^[A-Z]{3}/.test(price) || isCurrency(price.slice(0, 3)))
    .map((price) => price.replace(/\s|[.,]00(?!\d)/g, ""));
}

/** In digits or spelt out. Where words could be one number or several, all of those. */
export function numbersIn(text: string): number[] {
  const inDigits = (text.match(DIGITS) ?? []).flatMap((digits) => numberIn(splitWords(digits)) ?? []);
  const words = splitWords(text);
  const spelt = words.flatMap((word, at) =>
    /\d/.test(word.key) || (numberIn([word]) === undefined && !is(word, WORDS.half))
      ? []
      : Array.from({ length: NUMBER_WORDS }, (_, more) => numberIn(words.slice(at, at + more + 1)) ?? []).flat(),
  );
  return [...new Set([...inDigits, ...spelt])];
}
