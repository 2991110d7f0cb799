import { speech } from "@/lib/core/languages/speech";
import { speltOut, wordsOf } from "@/lib/core/text";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { isListedName as isInLexicon, lexicon } from "@/lib/platform/redaction/lexicon";
import { isDerivedIn, isEveryday, withCountedDictionary } from "@/lib/platform/redaction/vocabulary";
import { fromLists, isOn, isOwn } from "./lists";

/** Full-width letters, digits and commas as their plain forms. Every character keeps its position. */
export function inLatinMarks(text: string): string {
  return text
    .replace(/[！-～\u3000\u00a0]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[、،]/g, ",")
    .replace(/[‐-―−]/g, "-")
    .replaceAll("’", "'");
}

const isOwnJoiner = (typed: string): boolean => isOwn("joiners", typed) || isOwn("openingJoiners", typed);

/** A word of a sentence, or of talk with a shop, that the name of a person, a street or a town does not have. */
export function isProseWord(typed: string): boolean {
  if (isOwnJoiner(typed)) return false;
  // "J'habite" is prose, and "l'Église" is not.
  const [elided = typed] = typed.split("'");
  // With a capital, some are names: Will Do, Can Tho.
  return (
    isOn("prose", typed) || isOwn("prose", elided) || (typed === typed.toLowerCase() && isOn("proseInLowerCase", typed))
  );
}

/** Whether these words belong to a sentence, where a name was looked for. */
export function isProse(text: string): boolean {
  const words = text.match(/[\p{L}\p{M}\p{N}']+/gu) ?? [];
  const [first = "", last = ""] = [words[0], words.at(-1)];
  // Joiners stand inside a name, as in Stoke on Trent. Some may open one too: "de la Paix".
  const joins = (word: string): boolean => word === word.toLowerCase() && (isOn("joiners", word) || isOwnJoiner(word));
  const dangles = joins(last) || (joins(first) && !isOwn("openingJoiners", first));
  // A capital alone is an initial or a street: "I Street".
  return dangles || words.some((word) => !/^\p{Lu}$/u.test(word) && isProseWord(word));
}

/** "De la Paix" is "Paix". */
export function withoutOpening(text: string): string {
  const words = text.split(" ");
  const first = words.findIndex((word) => !isOwn("openingJoiners", word));
  const [elided = "", ...rest] = words.slice(Math.max(0, first)).join(" ").split("'");
  const isElided = rest.length > 0 && speech().language.grammar.elisions.split(" ").includes(elided.toLowerCase());
  return (isElided ? rest : [elided, ...rest]).join("'");
}

export function hasCapitals(text: string): boolean {
  return /^[^\p{L}]*[\p{Lu}\p{Lo}]/u.test(text);
}

/** Letters, with the marks that names have. */
export function isNameLike(text: string, mostWords: number): boolean {
  return /^'?\p{L}[\p{L}\p{M}'. /()-]*$/u.test(text) && text.split(/ +/).length <= mostWords && !isProse(text);
}

const ownDictionaries = () => withCountedDictionary([speech().language]).map((language) => dictionaryOf(language));

export function isListedName(word: string): boolean {
  return isInLexicon(word) || ownDictionaries().some(({ names }) => names.has(speltOut(word)));
}

/** A word of English or of the buyer's language, whose dictionary has names among its words. */
function isWord(word: string): boolean {
  const { english } = lexicon();
  if (english.has(word) || english.has(word.replace(/s$/, ""))) return true;
  const key = speltOut(word);
  return ownDictionaries().some(
    ({ words }) => words.has(key) && (!isListedName(word) || isEveryday(key, [speech().language], "commonest")),
  );
}

/** A common word of the buyer's language that nobody is called. It tells where a capital cannot: "Blaue Tassen". */
function isNobodysName(word: string): boolean {
  const isCommon = ownDictionaries().some(({ common }) => common.has(speltOut(word)));
  return isCommon && word.length > 1 && !isListedName(word) && !isOwnJoiner(word) && !isOn("titles", word);
}

/** Whether these are words for things, where a person's name was asked for. */
export function isThings(text: string): boolean {
  const words = wordsOf(text);
  if (words.some(isNobodysName) || (!hasCapitals(text) && words.every(isWord) && !words.every(isListedName)))
    return true;
  const named = words.filter((word) => !isOwnJoiner(word) && !isOn("titles", word));
  return withCountedDictionary([speech().language]).some((language) =>
    named.every((word) => !isListedName(word) && isDerivedIn(speltOut(word), language)),
  );
}

const openingPremises = fromLists(({ either }) => new RegExp(String.raw`^${either.beforePremises}\.? `, "iu"));

export function isPremises(text: string): boolean {
  const last = wordsOf(text).at(-1) ?? "";
  return openingPremises().test(text) || isOn("premises", last) || isOn("firms", last.replaceAll(".", ""));
}

/** Unlabelled words beside a street name a person only if nothing suggests a building or a firm. */
export function isPerson(text: string): boolean {
  if (!isNameLike(text, 4 + text.split(" ").filter(isOwnJoiner).length) || isPremises(text)) return false;
  const words = wordsOf(text).filter((word) => !isOn("titles", word));
  const [first = ""] = words;
  if (isOwnJoiner(first) || words.some(isNobodysName)) return false;
  if (words.length === 1) return isListedName(first) && !isWord(first);
  return isListedName(first) || !words.some(isWord) || (!isWord(first) && isListedName(words.at(-1) ?? ""));
}
