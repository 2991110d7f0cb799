import { perLanguage, speech } from "@/lib/core/languages/speech";
import { withoutElisions } from "@/lib/core/languages/stem";
import { inEitherLanguage } from "@/lib/core/languages/word-lists";
import { fold, speltOut } from "@/lib/core/text";
import { partsOf } from "@/lib/platform/languages/compounds";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { WORDS } from "./words";

const spellingsIn = perLanguage(
  (language) => new Map(WORDS.spellings.words(language).map((pair) => pair.split("+").reverse() as [string, string])),
);

/** How both the catalogue and a search are cut into words, so that the two always agree. */
export function searchWords(text: string): string[] {
  const language = speech().catalogLanguage;
  const words = fold(withoutElisions(text).replace(/[™®©]/g, " "))
    .replace(WORDS.splitWords.pattern(language), "")
    .replace(WORDS.packOf.pattern(language), "$1 set")
    .replaceAll("'", "")
    .match(/[\p{L}\p{N}]+(?:\.\p{N}+)*/gu);
  return (words ?? []).map((word) => spellingsIn(language).get(word) ?? word);
}

/** Each word, and after them the parts of those that have several, so that a "Hundeleine" is found as a "Leine". */
export function withParts(words: readonly string[]): string[] {
  return [...words, ...words.map((word) => partsOf(speltOut(word))).flatMap((parts) => (parts[1] ? parts : []))];
}

/** After one of these a phrase goes on to say something about the thing: "mug with lid". */
export function isQualifier(word: string): boolean {
  return inEitherLanguage(WORDS.qualifiers, word);
}

/** The word that says what a phrase names: the last before any qualifier, or in some languages the first. It never counts or measures. */
export function headWord(words: readonly string[]): string | undefined {
  const end = words.findIndex((word, index) => index > 0 && isQualifier(word));
  const nouns = words
    .slice(0, end < 0 ? undefined : end)
    .filter((word) => !inEitherLanguage(WORDS.measures, word) && !/\d/.test(word));
  return nouns.at(speech().catalogLanguage.grammar.headFirst ? 0 : -1);
}

/** Where a thing's nouns are written as one word, a word after it is a model's name: "Großer Rucksack Alpina". */
function withoutModel(name: string): string {
  const language = speech().catalogLanguage;
  if (!language.grammar.compounds) return name;
  const words = name.split(/\s+/);
  const { words: known } = dictionaryOf(language);
  const noun = words.findIndex((word, at) => {
    const last = speltOut(headWord(searchWords(word)) ?? "");
    const isAdjective = at < words.length - 1 && WORDS.adjective.has(last, language);
    return !isAdjective && (known.has(last) || partsOf(last).length > 1);
  });
  return noun < 0 ? name : (words[noun] ?? name);
}

/** What a product is, by its title and by each part of a category such as "Mugs & Cups". */
export function kindWords(title: string, category: string | null): string[] {
  const language = speech().catalogLanguage;
  // The "in" of "Plug-In Heater" opens no qualifier, so it is a heater.
  const [name = ""] = title.replace(WORDS.hyphenatedParticle.pattern(language), "").split(/,|\(|\s[-–—|/]\s/);
  const listed = (category ?? "").split(/[,&/]/).flatMap((part) => part.split(WORDS.and.pattern(language)));
  return [withoutModel(name), ...listed].flatMap((phrase) => headWord(searchWords(phrase)) ?? []);
}
