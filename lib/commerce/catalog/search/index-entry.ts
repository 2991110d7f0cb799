import type { StoredProduct } from "@/lib/commerce/catalog/stored-product";
import { truncate } from "@/lib/core/text";
import { kindWords, searchWords } from "./words";

const PASSAGE_CHARACTERS = 200;
/** A kettle that is "not for induction hobs" must not be found by "induction". */
const DENIAL = /\b(?:not(?! only| just)|no|without)(?: [\p{L}-]+){1,3}/giu;

/** A product's words by weight, and the passage that stands for its meaning, whose first line is its name. */
export type IndexEntry = Record<"kindText" | "titleText" | "labelText" | "optionText" | "bodyText" | "passage", string>;

function joined(texts: readonly (string | null)[]): string {
  return searchWords([...new Set(texts)].join(" ")).join(" ");
}

function sentences(texts: readonly (string | null)[]): string {
  return texts.filter(Boolean).join(". ");
}

export function indexEntry({ title, category, brand, tags, description, variants }: StoredProduct): IndexEntry {
  return {
    kindText: kindWords(title, category).join(" "),
    titleText: joined([title]),
    labelText: joined([category, brand, ...tags]),
    optionText: joined(variants.flatMap(({ options, retired }) => (retired ? [] : options))),
    bodyText: joined([description.replace(DENIAL, " ")]),
    passage: truncate(
      `${sentences([title, category])}\n${sentences([description, tags.join(", ")])}`,
      PASSAGE_CHARACTERS,
    ),
  };
}

/** Spaces on both sides let `like '% blue %'` find a whole word. */
export function spacedWords(texts: readonly string[]): string {
  return ` ${searchWords(texts.join(" ")).join(" ")} `;
}
