import type { Language } from "@/lib/core/languages/speech";
import { type WordList, wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json";

/** Redaction runs outside any buyer's speech, so each use names its languages. docs/languages.md describes the lists. */
export const WORDS = wordLists("platform/redaction/words", english);

export function inAny(list: WordList, key: string | undefined, languages: readonly Language[]): boolean {
  return key !== undefined && languages.some((language) => list.has(key, language));
}
