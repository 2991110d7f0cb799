import { speech } from "@/lib/core/languages/speech";
import type { TextRange } from "@/lib/core/vocabulary/reading";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { isContainer } from "@/lib/understanding/link/option-words";
import { is, isContent, isPunctuation, says } from "@/lib/understanding/link/words";
import { WORDS } from "@/lib/understanding/words";
import type { TaggedWord } from "./tagged-word";

const NAMING_ROLES = ["product", "new", "old", "kept"];
const LONGEST_TITLE = 14;

/** A number, a wrapping, an "and" or a "no" is part of a name only where some title bears that out. */
export function settleName(words: TaggedWord[], at: number, { byStem }: NameIndex): void {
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

/** Where the noun comes first, a name goes on over words of grammar for as long as some title does: "peinture à l'huile". */
function completeNames(words: TaggedWord[], names: NameIndex): void {
  // In "food for cats" the noun may have been left out of the name.
  for (const [at, word] of words.entries()) {
    const [joiner, rest] = [words[at + 1], words[at + 2]];
    const isLeftOut = !word.role && word.marks.includes("kind") && !isContainer(word) && rest?.role === "product";
    if (isLeftOut && joiner && !joiner.role && is(joiner, WORDS.of, WORDS.for)) word.role = joiner.role = "product";
  }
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

/** Each whole title and SKU gets one role throughout. */
export function wholeNames(words: TaggedWord[], names: NameIndex): TextRange[] {
  if (speech().language.grammar.headFirst) completeNames(words, names);
  return exactNames(words, names).flatMap((run) => {
    const role = run.findLast((word) => NAMING_ROLES.includes(word.role))?.role;
    if (!role) return [];
    for (const word of run) word.role = role;
    return { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
  });
}
