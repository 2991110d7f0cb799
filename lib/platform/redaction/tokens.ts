import type { Language } from "@/lib/core/languages/speech";
import { fold } from "@/lib/core/text";

export type Token = {
  text: string;
  /** Lower case without accents. */
  key: string;
  start: number;
  end: number;
  /** What stands between the previous token and this one. */
  gap: string;
};

/** Scripts written without spaces are split by character, so that a name is found inside a sentence. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const TOKEN = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}]){1,200}`, "gu");

export function tokenise(text: string): Token[] {
  let previousEnd = 0;
  return Array.from(text.matchAll(TOKEN), ({ 0: word, index: start }) => {
    const gap = text.slice(previousEnd, start);
    previousEnd = start + word.length;
    return { text: word, key: /\W/.test(word) ? fold(word) : word.toLowerCase(), start, end: previousEnd, gap };
  });
}

export type ShopWords = {
  has(word: string): boolean;
  /** Those that the shop serves. English is read in any case, as staff, errors and untranslated replies are in it. */
  languages?: readonly Language[];
};

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
