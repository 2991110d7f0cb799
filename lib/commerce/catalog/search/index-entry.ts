import type { StoredProduct } from "@/lib/commerce/catalog/stored-product";
import { truncate } from "@/lib/core/text";
import { kindWords, searchWords } from "./words";

const PASSAGE_CHARACTERS = 400;

/** A product's words by weight, and the passage that stands for its meaning. */
export type IndexEntry = Record<"kindText" | "titleText" | "labelText" | "optionText" | "bodyText" | "passage", string>;

function joined(texts: readonly (string | null)[]): string {
  return searchWords([...new Set(texts)].join(" ")).join(" ");
}

export function indexEntry({ title, category, brand, tags, description, variants }: StoredProduct): IndexEntry {
  return {
    kindText: kindWords(title, category).join(" "),
    titleText: joined([title]),
    labelText: joined([category, brand, ...tags]),
    optionText: joined(variants.flatMap(({ options, retired }) => (retired ? [] : options))),
    bodyText: joined([description]),
    passage: truncate([title, category, tags.join(", "), description].filter(Boolean).join(". "), PASSAGE_CHARACTERS),
  };
}

/** Spaces on both sides let `like '% blue %'` find a whole word. */
export function spacedWords(texts: readonly string[]): string {
  return ` ${searchWords(texts.join(" ")).join(" ")} `;
}
