import { numberWords } from "@/lib/core/languages/numbers";
import { WORDS as COMMON } from "@/lib/core/languages/words";
import type { TextRange } from "@/lib/core/vocabulary/reading";
import type { LinkedWord } from "@/lib/understanding/link/marks";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { halfSizeLength } from "@/lib/understanding/link/numbers";
import { isMeasure } from "@/lib/understanding/link/option-words";
import { is, isContent, isPlural, isPunctuation, says } from "@/lib/understanding/link/words";
import { WORDS } from "@/lib/understanding/words";
import { leadOf, type TaggedWord } from "./tagged-word";

export function namesAPostcode(words: readonly LinkedWord[]): boolean {
  return says(words, WORDS.postcode);
}

function isPrice(word: TaggedWord | undefined): boolean {
  return word?.role.endsWith("_price") ?? false;
}

/** The words before an amount say which way it bounds a price: "less than", and the other way for "no less than". */
function boundOf(earlier: readonly TaggedWord[]): string | undefined {
  const near = earlier.filter((word) => !isPunctuation(word)).slice(-2);
  const [isMost, isLeast] = [says(near, WORDS.atMost), says(near, WORDS.atLeast)];
  const clause = earlier.slice(earlier.findLastIndex((word) => /^[,.;]/.test(word.key) || word.role !== "") + 1);
  if (isMost === isLeast || near.some(isPrice)) return undefined;
  return isMost !== says(clause.slice(-7), WORDS.strongNegation) ? "max_price" : "min_price";
}

/** A number with a unit is a measure, and one after "the" that is an option's value is no count. */
function settleNumber(word: TaggedWord, before: TaggedWord | undefined, next: TaggedWord | undefined): void {
  if (word.role === "quantity" && before?.key === "-" && before.end === word.start) before.role = "quantity";
  if (!word.marks.includes("number")) return;
  const unit = next && isMeasure(next) ? next : undefined;
  if (unit && isPrice(word)) word.role = unit.role = "";
  else if (unit && (unit.start === word.end || (unit.key.length > 1 && unit.marks.includes("option")))) {
    const role = [word.role, unit.role].find((each) => each && each !== "quantity");
    word.role = unit.role = role ?? (word.role || word.marks.includes("option") ? "option" : "");
  }
  const isChosen = word.marks.includes("option") && is(before, WORDS.beforeASize) && !is(next, WORDS.of);
  if (isChosen && (word.role === "" || (word.role === "quantity" && !next?.role))) word.role = "option";
}

/** A number word before a name counts it. A number that opens an option's value is none: "10-frame", "the tent, 4 places". */
function settleCount(words: TaggedWord[], at: number, names: NameIndex): void {
  const [before, word, next] = [words[at - 1], words[at], words[at + 1]];
  if (!word) return;
  const isSpelt = !word.marks.includes("number") && (numberWords().values.get(word.key) ?? 0) > 1;
  const isLeading = next?.role === "product" && next.marks.includes("kind") && !is(before, WORDS.the) && !before?.role;
  const isHalfOf = is(word, COMMON.half) && next?.role === "quantity" && numberWords().scales.has(next.key);
  if ((!word.role && isSpelt && isLeading) || isHalfOf) word.role = "quantity";
  const followsAName = words.slice(0, at).findLast(isContent)?.role === "product" && !is(before, WORDS.and);
  const isOption = next !== undefined && names.isOption(`${word.stem} ${next.stem}`);
  if (
    next &&
    word.role === "quantity" &&
    isOption &&
    ((next.role === "option" && !isPlural(next)) || (followsAName && before?.key !== ","))
  )
    word.role = next.role = "option";
  // "No. 8 x2".
  if (
    word.role === "quantity" &&
    word.marks.includes("option") &&
    next?.key === "x" &&
    words[at + 2]?.role === "quantity"
  )
    word.role = "option";
  // "The one of 6", where that is a size, and "between 20 and 40".
  if (word.role === "place" && word.marks.includes("option") && is(before, WORDS.of)) word.role = "option";
  if (word.marks.includes("number") && is(before, WORDS.and) && words[at - 2]?.role === "min_price")
    word.role = "max_price";
}

function settlePrice(words: TaggedWord[], at: number, word: TaggedWord): void {
  const before = words[at - 1];
  const goesOn = before && isPrice(before) && word.key !== "-" && before.key !== "-";
  word.role = goesOn ? before.role : (boundOf(words.slice(Math.max(0, at - 8), at)) ?? word.role);
  // "More than 50 I won't pay".
  const after = words.slice(at + 1, at + 6);
  const clause = after.slice(0, [...after.map(isPunctuation), true].indexOf(true));
  if (word.role === "min_price" && says(clause, WORDS.strongNegation) && clause.every(({ role }) => !role))
    word.role = "max_price";
}

/** Whether the word at this place is a count, a measure, a price or a postcode. */
export function settleFigure(words: TaggedWord[], at: number, names: NameIndex): void {
  const [before, word, lead] = [words[at - 1], words[at], leadOf(words, at)];
  if (!word) return;
  const isReplaced = says(lead.slice(-2), WORDS.instead) && says(lead.slice(-1), WORDS.of, WORDS.than);
  if (word.role === "quantity" && isReplaced) word.role = "old";
  const next = words[at + 1];
  settleCount(words, at, names);
  // "40 for the lamp is a bargain".
  const opensWithAPrice =
    !before && word.marks.includes("number") && is(next, WORDS.for) && is(words[at + 2], WORDS.the);
  if (opensWithAPrice && words[at + 3]?.role === "product") word.role = "";
  settleNumber(word, before, next);
  if (!word.role && /\d/.test(word.key) && namesAPostcode(lead.slice(-3))) word.role = "value";
  if (isPrice(word)) settlePrice(words, at, word);
}

/** "9 and a half" is one size. */
export function wholeSizes(words: TaggedWord[]): TextRange[] {
  return words.flatMap((word, at) => {
    const size =
      word.role === "option" || word.role === "new"
        ? words.slice(at, at + halfSizeLength(words.slice(at, at + 4)))
        : [];
    for (const each of size) each.role = word.role;
    return size[0] ? { start: word.start, end: size.at(-1)?.end ?? 0 } : [];
  });
}
