import { digitsIn, numberWords, ordinalOf } from "@/lib/core/languages/numbers";
import { WORDS as COMMON } from "@/lib/core/languages/words";
import { WORDS } from "@/lib/understanding/words";
import { is, says, type Word } from "./words";

const MOST_PLACES = 10;

/** The first number among these words, in digits or spelt out. */
export function numberIn(words: readonly Word[]): number | undefined {
  const { values, scales } = numberWords();
  let total: number | undefined;
  let sign = 1;
  /** What a scale has made already, which a smaller one does not multiply: the "two thousand" of "two thousand five hundred". */
  let settled = { value: 0, scale: 0 };
  for (const [at, { key, end }] of words.entries()) {
    const value = digitsIn(key) ?? values.get(key);
    const scale = scales.get(key);
    // "Twenty five", "dix-huit", "treinta y dos".
    const goesOn = total !== undefined && (total >= 20 || total === 10);
    if (total === undefined && key === "-" && words[at + 1]?.start === end) sign = -1;
    else if (total === undefined && COMMON.half.has(key)) sign = 0.5;
    else if (total === 1 && COMMON.half.has(key) && scales.has(words[at + 1]?.key ?? "")) sign = 0.5;
    else if (scale) {
      const earlier = scale < settled.scale ? settled.value : 0;
      total = earlier + ((total ?? 0) - earlier || 1) * scale;
      settled = { value: total, scale };
    } else if (value !== undefined && (total === undefined || (goesOn && values.has(key))))
      total = (total ?? 0) + value;
    else if (total !== undefined && !(goesOn && WORDS.numberJoiner.has(key))) break;
  }
  return total === undefined ? undefined : sign * total;
}

/** Places in a list: 1 is the first and -1 the last. "The first two" is two places. */
export function placesIn(words: readonly Word[]): number[] {
  if (says(words, WORDS.secondLast)) return [-2];
  const fromEnd = says(words, WORDS.fromTheEnd);
  const ordinals = words.flatMap((word) => (is(word, WORDS.top) ? 1 : (ordinalOf(word.key) ?? [])));
  const count = numberIn(words.filter((word) => !is(word, WORDS.one))) ?? (says(words, WORDS.both) ? 2 : undefined);
  if (count && count <= MOST_PLACES && (fromEnd || ordinals[0] === 1))
    return Array.from({ length: count }, (_, at) => (fromEnd ? at - count : at + 1));
  if (fromEnd) return [-(ordinals[0] ?? 1)];
  if (says(words, WORDS.middle)) return [2];
  const number = count ?? numberIn(words);
  return ordinals.length > 0
    ? ordinals
    : number !== undefined && Number.isInteger(number) && number < 100
      ? [number]
      : [];
}

/** How many words "9 and a half" takes, if these open with such a size. */
export function halfSizeLength(words: readonly Word[]): number {
  const [number, and] = words;
  const half = is(words[2], WORDS.a) ? 3 : 2;
  return /^\d+$/.test(number?.key ?? "") && is(and, WORDS.and) && is(words[half], COMMON.half) ? half + 1 : 0;
}

/** "9.5", for words that are only such a size. */
export function halfSizeIn(words: readonly Word[]): string | undefined {
  return words.length > 0 && halfSizeLength(words) === words.length ? `${words[0]?.key}.5` : undefined;
}
