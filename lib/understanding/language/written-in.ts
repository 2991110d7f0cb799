import { type Language, perLanguage } from "@/lib/core/languages/speech";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { lexicon } from "@/lib/platform/redaction/lexicon";
import { isChat, type Word } from "./own-words";
import { WORDS } from "./words";

/** Stand-ins for a word's place among its language's commonest, where the dictionary gives none. */
const RANK = { unrankedChat: 100, unrankedCommon: 1500, chat: 3000, rare: 30_000, unknown: 200_000 };
/** In natural logarithms of how many times likelier one language is than the other. */
const ODDS = { mostForAWord: 5, telling: 2, clear: 3, clearWithoutChat: 10 };
/** A word that is commoner than this in the conversation's language cannot show another by itself. */
const LEAST_RANK_AT_HOME = 2500;

/** Null for a dictionary that is not in the order of use. */
const ranksOf = perLanguage((language) =>
  language.grammar.dictionary === null
    ? null
    : new Map([...dictionaryOf(language).common].map((word, at) => [word, at + 10])),
);

function rankOf(key: string, language: Language): number {
  const [ranks, { common, words }] = [ranksOf(language), dictionaryOf(language)];
  const isListed = WORDS.chat.has(key, language) || WORDS.courtesy.has(key, language);
  const rank = ranks?.get(key) ?? (common.has(key) ? RANK.unrankedCommon : words.has(key) ? RANK.rare : RANK.unknown);
  return isListed ? Math.min(rank, ranks ? RANK.chat : RANK.unrankedChat) : rank;
}

/** By Zipf's law, a word is about as frequent as the inverse of its rank. */
function oddsFor({ key }: Word, language: Language, over: Language): number {
  const odds = Math.log(rankOf(key, over) / rankOf(key, language));
  return Math.max(-ODDS.mostForAWord, Math.min(ODDS.mostForAWord, odds));
}

function totalFor(words: Word[], language: Language, over: Language): number {
  return words.reduce((sum, word) => sum + oddsFor(word, language, over), 0);
}

export type Setting = {
  current: Language;
  served: readonly Language[];
  /** Nothing has been said yet, so the conversation's language is only a guess. */
  isOpening: boolean;
  /** The message has a number or a comma, as an address does. */
  mayBeAddress: boolean;
};

function isClear(words: Word[], language: Language, { current, isOpening, mayBeAddress }: Setting): boolean {
  const total = totalFor(words, language, current);
  const telling = words.filter((word) => oddsFor(word, language, current) >= ODDS.telling);
  const against = words.filter((word) => oddsFor(word, language, current) <= -ODDS.telling);
  if (total < ODDS.clear || against.length * 3 > telling.length) return false;
  const foreign = telling.filter(({ key }) => rankOf(key, current) >= LEAST_RANK_AT_HOME);
  const chat = telling.filter((word) => isChat(word, [language]));
  if (chat.length >= 3 || foreign.some((word) => chat.includes(word) && (word.key.length > 2 || chat.length > 1)))
    return true;
  if (isOpening && foreign.some(({ key }) => WORDS.courtesy.has(key, language))) return true;
  // Nouns alone may be a dish, a title or a street.
  const long = foreign.filter(({ key }) => key.length > 3);
  return !mayBeAddress && against.length === 0 && total >= ODDS.clearWithoutChat && long.length >= (isOpening ? 3 : 4);
}

/** The other language of the shop's that these words lean to, if any, and whether they are clearly in it. */
export function writtenIn(all: Word[], setting: Setting): { language: Language; isClear: boolean } | undefined {
  const { current, served } = setting;
  const isPersonal = (word: Word): boolean =>
    served.every((language) => rankOf(word.key, language) > RANK.unrankedCommon) &&
    (Object.hasOwn(lexicon().names, word.key) || served.some((language) => dictionaryOf(language).names.has(word.key)));
  const words = all.filter((word) => isChat(word, served) || !isPersonal(word));
  const [best] = served
    .filter(({ code }) => code !== current.code)
    .map((language) => ({ language, total: totalFor(words, language, current) }))
    .sort((one, other) => other.total - one.total);
  if (!best || best.total < ODDS.clear) return undefined;
  const { language } = best;
  const plain = words.filter((word) => !word.isCapital || (language.grammar.capitalNouns && isChat(word, [language])));
  // A title's first word opens the sentence, and only the capitals after it show what it is.
  const isTitle = plain.length === 1 && words.length > 1;
  return { language, isClear: !isTitle && isClear(plain, language, setting) };
}
