import { WORDS as COMMON } from "@/lib/core/languages/words";
import { isSize, sizeDirection } from "@/lib/core/product-words";
import { WORDS } from "@/lib/understanding/words";
import type { LinkedWord } from "./marks";
import { inShopWords } from "./shop-names";
import { is, isAmong, isTelling, type Word } from "./words";

export function isColour(word: Word): boolean {
  return isAmong(word, WORDS.colours);
}

/** For the words "size" and "colour" themselves. */
export function optionNamedBy(word: Word): "size" | "colour" | undefined {
  return isAmong(word, WORDS.size) ? "size" : isAmong(word, WORDS.colour) ? "colour" : undefined;
}

export function isMeasure(word: Word): boolean {
  return isAmong(word, WORDS.measures);
}

export function isDuration(word: Word): boolean {
  return isAmong(word, WORDS.durations);
}

/** What is bought comes in these, so "a bag of compost" names no bag. */
export function isContainer(word: Word): boolean {
  return isAmong(word, WORDS.containers);
}

/** Whether it could choose among a product's variants in any shop: a colour, a size or a measure. */
export function isOptionLike(word: LinkedWord): boolean {
  return (
    isColour(word) ||
    isMeasure(word) ||
    isSize(word.key) ||
    sizeDirection(word.key) !== 0 ||
    /^\d/.test(word.key) ||
    // A Portuguese "meia" is a sock as well as a half.
    (is(word, COMMON.half, COMMON.more, WORDS.extra) && !word.marks.includes("kind"))
  );
}

/** "The large", "2 kg", "navy": they choose among variants, and name no product. */
export function areOnlyOptions(words: readonly LinkedWord[]): boolean {
  const telling = words.filter((word) => isTelling(word) && !isContainer(word));
  return telling.every(
    (word) => isOptionLike(word) || (word.marks.includes("option") && !word.marks.includes("title")),
  );
}

/** As typed, but for slips and other names, which are given in the catalogue's words. */
export function respelt(words: readonly LinkedWord[]): string {
  return words
    .filter(({ spelling }, at) => !spelling || spelling.how === "exact" || spelling !== words[at - 1]?.spelling)
    .map(({ spelling, typed, start }, at, all) => {
      const gap = at === 0 || all[at - 1]?.end === start ? "" : " ";
      return gap + (spelling && spelling.how !== "exact" ? inShopWords(spelling) : typed);
    })
    .join("");
}
