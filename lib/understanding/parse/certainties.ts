import { numberWords } from "@/lib/core/languages/numbers";
import { speech } from "@/lib/core/languages/speech";
import { WORDS as COMMON } from "@/lib/core/languages/words";
import type { LinkedWord } from "@/lib/understanding/link/marks";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { halfSizeLength } from "@/lib/understanding/link/numbers";
import { isContainer, isMeasure } from "@/lib/understanding/link/option-words";
import { is, isContent, isPlural, isPunctuation, says } from "@/lib/understanding/link/words";
import { WORDS } from "@/lib/understanding/words";

export type TaggedWord = LinkedWord & { role: string };

/** Words that are known to belong together, from `start` to `end` in the message. */
export type Whole = { start: number; end: number };

const NAMING_ROLES = ["product", "new", "old", "kept"];
const SIGNATURE_WORDS = 8;
const LONGEST_TITLE = 14;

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

/** A number, a wrapping, an "and" or a "no" is part of a name only where some title bears that out. */
function settleName(words: TaggedWord[], at: number, { byStem }: NameIndex): void {
  const [before, word, next] = [words[at - 1], words[at], words[at + 1]];
  if (word?.role !== "product") return;
  const isAlone = before?.role !== "product" && next?.role !== "product";
  if (isAlone && word.marks.includes("number") && !word.marks.includes("sku") && !word.marks.includes("option")) {
    const lead = words.slice(Math.max(0, at - 2), at);
    if (says(lead, WORDS.of, WORDS.not, WORDS.than)) word.role = "old";
    else if (says(lead, WORDS.these)) word.role = "quantity";
  }
  // "Make it three boxes".
  if (
    isAlone &&
    before?.role === "quantity" &&
    isContainer(word) &&
    (!word.marks.includes("kind") || says(words.slice(Math.max(0, at - 2), at), WORDS.it, WORDS.thisOrThat))
  )
    word.role = "";
  const [earlier = [], later = []] = [before, next].map((each) => byStem.get(each?.stem ?? ""));
  if (is(word, WORDS.and) && later.length > 0 && !earlier.some((entry) => entry.titleStems.includes(next?.stem ?? "")))
    word.role = "";
  if (!is(word, WORDS.no) || word.marks.includes("title") || before?.role === "product") return;
  word.role = "";
  for (let after = at + 1; words[after]?.role === "product"; after++) (words[after] as TaggedWord).role = "excluded";
}

/** A name goes on over words of grammar for as long as some title does: "peinture à l'huile". */
function completeNames(words: TaggedWord[], names: NameIndex): void {
  const content = words.flatMap((word, at) => (isContent(word) || isPunctuation(word) ? at : []));
  for (const [place, from] of content.entries()) {
    const to = content[place + 1] ?? from;
    const [word, next] = [words[from], words[to]];
    const between = words.slice(from + 1, to);
    if (word?.role === "product" && next?.role === "product" && between[0]?.role === "product")
      for (const each of between) each.role = "product";
    const isJoined = between.length > 0 && between.length <= 2 && !says(between, WORDS.and, WORDS.or, WORDS.a);
    if (
      word?.role === "product" &&
      next &&
      ["", "product"].includes(next.role) &&
      isJoined &&
      names.hasPair(word.stem, next.stem)
    )
      for (const each of [...between, next]) each.role = "product";
  }
}

/** Each run of words that is a whole title of two words or more, or a SKU. */
function exactNames(words: readonly TaggedWord[], names: NameIndex): TaggedWord[][] {
  const content = words.filter(isContent);
  const runs: TaggedWord[][] = [];
  for (let at = 0; at < content.length; at++) {
    const ahead = content.slice(at, at + LONGEST_TITLE);
    const inSku = [...ahead, undefined].findIndex((word) => !word?.marks.includes("sku"));
    const stems = ahead.map((word) =>
      names
        .inParts(word)
        .map(({ stem }) => stem)
        .join(" "),
    );
    const length =
      inSku || stems.findLastIndex((_, end) => end > 0 && names.byTitle.has(stems.slice(0, end + 1).join(" "))) + 1;
    const [first, last] = [ahead[0], ahead[length - 1]];
    if (!first || !last) continue;
    runs.push(words.slice(words.indexOf(first), words.indexOf(last) + 1));
    at += length - 1;
  }
  return runs;
}

/** What closed forms and the shop's data make certain overrules the parser. Returns the names that must stay whole. */
export function withCertainties(words: TaggedWord[], names: NameIndex): Whole[] {
  for (const [at, word] of words.entries()) {
    const before = words[at - 1];
    if (word.marks.includes("code") && word.role !== "old" && !word.marks.includes("title")) word.role = "code";
    settleName(words, at, names);
    const near = words.slice(Math.max(0, at - 6), at);
    const lead = near.slice(near.findLastIndex(({ key }) => /^[.!?]/.test(key)) + 1);
    if (
      word.role === "excluded" &&
      before?.role !== "excluded" &&
      !says([...lead, ...words.slice(at + 1, at + 5)], WORDS.strongNegation, WORDS.refusals)
    )
      word.role = "";
    // "Not red, not green, the black".
    const isWantedAfterAll = is(before, WORDS.the) && words[at - 2]?.key === "," && words[at - 3]?.role === "excluded";
    if (word.role === "excluded" && isWantedAfterAll && word.marks.includes("option") && !words[at + 1])
      word.role = "option";
    // In "food for cats", where the noun comes first, it may be left out of the name.
    const [joiner, rest] = [words[at + 1], words[at + 2]];
    const opensTheName =
      !word.role && word.marks.includes("kind") && joiner && !joiner.role && rest?.role === "product";
    if (speech().language.grammar.headFirst && opensTheName && is(joiner, WORDS.of, WORDS.for) && !isContainer(word))
      word.role = joiner.role = "product";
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
    if (!isPrice(word)) continue;
    const goesOn = before && isPrice(before) && word.key !== "-" && before.key !== "-";
    word.role = goesOn ? before.role : (boundOf(words.slice(Math.max(0, at - 8), at)) ?? word.role);
    // "More than 50 I won't pay".
    const after = words.slice(at + 1, at + 6);
    const clause = after.slice(0, [...after.map(isPunctuation), true].indexOf(true));
    if (word.role === "min_price" && says(clause, WORDS.strongNegation) && clause.every(({ role }) => !role))
      word.role = "max_price";
  }
  // A signature's initial is no size.
  const signOff = words.findLastIndex((word) => is(word, WORDS.signOff));
  if (signOff > 0 && words.length - signOff <= SIGNATURE_WORDS) for (const word of words.slice(signOff)) word.role = "";
  if (speech().language.grammar.headFirst) completeNames(words, names);
  const halves = words.flatMap((word, at) => {
    const size =
      word.role === "option" || word.role === "new"
        ? words.slice(at, at + halfSizeLength(words.slice(at, at + 4)))
        : [];
    for (const each of size) each.role = word.role;
    return size[0] ? { start: word.start, end: size.at(-1)?.end ?? 0 } : [];
  });
  const named = exactNames(words, names).flatMap((run) => {
    const role = run.findLast((word) => NAMING_ROLES.includes(word.role))?.role;
    if (!role) return [];
    for (const word of run) word.role = role;
    return { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
  });
  return [...halves, ...named];
}
