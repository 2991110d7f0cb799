import { ENGLISH, type Language, perLanguage } from "@/lib/core/languages/speech";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { countryWords, isListedName, lexicon } from "./lexicon";
import type { ShopWords } from "./tokens";
import { inAny, WORDS } from "./words";

export function languagesOf({ languages = [] }: ShopWords): Language[] {
  return [ENGLISH, ...languages.filter(({ code }) => code !== ENGLISH.code)];
}

/**
 * The lexicon's words were chosen as words. Any other dictionary was counted from subtitles and an encyclopaedia, so it
 * has "pedro" beside "mesa", and that it has a word does not show that the word is no name.
 */
export function withCountedDictionary(languages: readonly Language[]): Language[] {
  return languages.filter(({ grammar }) => grammar.dictionary !== null);
}

/** Countries are named after people too: San Pedro, Santa Lucía. */
const countriesIn = perLanguage(
  (language) =>
    new Set(countryWords(language).flatMap((words) => words.filter((word) => !words[1] || !isListedName(word)))),
);

export function isPublicIn(key: string, language: Language): boolean {
  return WORDS.public.has(key, language) || countriesIn(language).has(key);
}

/** Words that the language's own lists vouch for, whatever its dictionary makes of them. */
export function isPlainIn(key: string, language: Language): boolean {
  return WORDS.stopWords.has(key, language) || WORDS.everyday.has(key, language);
}

/** Whether sentences in these languages are so full of the word that it cannot be taken for a name by itself. */
export function isEveryday(key: string, languages: readonly Language[], among: "common" | "commonest"): boolean {
  if (lexicon().common.has(key)) return true;
  const isIn = (language: Language): boolean => isPlainIn(key, language) || dictionaryOf(language)[among].has(key);
  return withCountedDictionary(languages).some(isIn) && !inAny(WORDS.names, key, languages);
}

const SHORTEST_STEM = 4;
const SHORTEST_PART = 3;
const LONGEST_COMPOUND = 40;
const MOST_PARTS = 3;

function isInflected(key: string, language: Language): boolean {
  const { words } = dictionaryOf(language);
  const isStem = (stem: string): boolean => words.has(stem) || isPlainIn(stem, language);
  if (isStem(key)) return key.length > SHORTEST_PART || dictionaryOf(language).common.has(key);
  return WORDS.endings
    .words(language)
    .some((end) => key.endsWith(end) && key.length - end.length >= SHORTEST_STEM && isStem(key.slice(0, -end.length)));
}

function isCompound(key: string, language: Language, mostParts: number): boolean {
  for (let at = SHORTEST_PART; at <= key.length - SHORTEST_PART; at++) {
    if (!isInflected(key.slice(at), language)) continue;
    const first = key.slice(0, at);
    if (isInflected(first, language) || lexicon().common.has(first)) return true;
    if (mostParts > 2 && isCompound(first, language, mostParts - 1)) return true;
  }
  return false;
}

/** Whether a word that the dictionary lacks is made of what it has, or ends as words do: "Kissenbezüge", "Abholung". */
export function isDerivedIn(key: string, language: Language): boolean {
  if (key.length > LONGEST_COMPOUND || /\d/.test(key)) return false;
  const isPrefixed = (prefix: string): boolean =>
    key.startsWith(prefix) &&
    key.length - prefix.length > SHORTEST_STEM &&
    isInflected(key.slice(prefix.length), language);
  if (WORDS.wordShapes.has(key, language) || WORDS.prefixes.words(language).some(isPrefixed)) return true;
  return [...new Set([key, key.replace(WORDS.silentLetters.pattern(language), "")])].some(
    (spelling) =>
      isInflected(spelling, language) || (language.grammar.compounds && isCompound(spelling, language, MOST_PARTS)),
  );
}
