import { perLanguage, speech } from "@/lib/core/languages/speech";
import { stem } from "@/lib/core/languages/stem";
import { WORDS } from "@/lib/core/languages/words";
import { dictionaryOf } from "./dictionary";

const LONGEST = 40;
/** A part this short must be a common word, since a large dictionary has most runs of so few letters. */
const SHORT = { least: 3, common: 4 };

/** Nobody hears the parts of a word as common as "vielleicht". */
const EVERYDAY = 3000;

const everydayStems = perLanguage(
  (language) => new Set([...dictionaryOf(language).common].slice(0, EVERYDAY).map(stem)),
);

/** The words that a folded word is made of, where the catalogue's language writes them as one: "hunde" and "leine". */
export function partsOf(key: string): string[] {
  const language = speech().catalogLanguage;
  if (!language.grammar.compounds || key.length > LONGEST || !/^\p{L}{7,}$/u.test(key)) return [key];
  if (everydayStems(language).has(stem(key))) return [key];
  const { common, words } = dictionaryOf(language);
  const isPart = (part: string): boolean =>
    part.length >= SHORT.least &&
    !WORDS.noPart.has(part, language) &&
    ((part.length > SHORT.common ? words : common).has(part) || WORDS.parts.has(part, language));
  const links = ["", ...WORDS.linkingLetters.words(language)];
  const leads = (part: string): boolean =>
    isPart(part) || links.some((link) => part.endsWith(link) && isPart(part.slice(0, part.length - link.length)));
  for (let at = SHORT.least; at <= key.length - SHORT.least; at++) {
    const [first, rest] = [key.slice(0, at), key.slice(at)];
    if (leads(first) && isPart(rest)) return [first, ...partsOf(rest)];
  }
  // Of a word that the dictionary lacks, the last part is enough: it says what the thing is.
  for (let at = SHORT.least; at <= key.length - SHORT.common && !words.has(key); at++)
    if (isPart(key.slice(at)) && (at > SHORT.least || key.length - at > SHORT.common))
      return [key.slice(0, at), key.slice(at)];
  return [key];
}
