import type { Language } from "@/lib/core/languages/speech";
import { fold, speltOut } from "@/lib/core/text";
import type { ShopWords } from "@/lib/platform/redaction/tokens";
import { WORDS } from "./words";

/** `key` is as in word lists and dictionaries. `isCapital` is a capital that does not open a sentence. */
export type Word = { text: string; key: string; isCapital: boolean };

/** A language shows within a few sentences, and the cost must not grow with the message. */
const CHARACTERS_READ = 400;
/** Quotations, and whatever has a digit or is written like a link, an email address or a code. */
const NOT_THEIRS = /"[^"]*"|[“„][^“”]*[“”]|«[^»]*»|\S*(?:[\d@_/]|\.\p{L}{2})\S*/gu;

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

export function wordsIn(message: string): Word[] {
  const text = message.slice(0, CHARACTERS_READ).replace(NOT_THEIRS, " ");
  const isShouted = text === text.toUpperCase();
  // "Don't" is one word, and "j'ai" two.
  const spaced = text.replace(/['’](?=(?:s|t|m|d|ve|ll|re)\b)/gi, "").replace(/['’]/g, " ");
  return [...segmenter.segment(spaced)]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment, index }) => ({
      text: segment,
      key: speltOut(fold(segment)),
      isCapital: !isShouted && /^\p{Lu}./u.test(segment) && /[\p{L},]\s*$/u.test(spaced.slice(0, index)),
    }));
}

export function isChat({ key }: Word, languages: readonly Language[]): boolean {
  return languages.some((language) => WORDS.chat.has(key, language));
}

/** A large catalogue has "my" and "you" in some title, so such a word is the shop's only beside another of its words. */
export function withoutShopWords(words: Word[], shop: ShopWords, languages: readonly Language[]): Word[] {
  const isShops = (word: Word | undefined): boolean => word !== undefined && shop.has(fold(word.text));
  if (words.every(isShops)) return [];
  const isName = (word: Word | undefined): boolean => word !== undefined && isShops(word) && !isChat(word, languages);
  return words.filter(
    (word, at) => !isShops(word) || (isChat(word, languages) && !isName(words[at - 1]) && !isName(words[at + 1])),
  );
}
