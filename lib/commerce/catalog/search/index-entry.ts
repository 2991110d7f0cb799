import type { StoredProduct } from "@/lib/commerce/catalog/stored-product";
import { speech } from "@/lib/core/languages/speech";
import { truncate } from "@/lib/core/text";
import { kindWords, searchWords, withParts } from "./search-words";
import { WORDS } from "./words";

const PASSAGE_CHARACTERS = 200;

/** A product's words by weight, and the passage that stands for its meaning, whose first line is its name. */
export type IndexEntry = Record<"kindText" | "titleText" | "labelText" | "optionText" | "bodyText" | "passage", string>;

function joined(texts: readonly (string | null)[]): string {
  return withParts(searchWords([...new Set(texts)].join(" "))).join(" ");
}

function sentences(texts: readonly (string | null)[]): string {
  return texts.filter(Boolean).join(". ");
}

export function indexEntry({ title, category, brand, tags, description, variants }: StoredProduct): IndexEntry {
  return {
    kindText: [...new Set(kindWords(title, category).flatMap((word) => [word, ...withParts([word]).slice(-1)]))].join(
      " ",
    ),
    titleText: joined([title]),
    labelText: joined([category, brand, ...tags]),
    optionText: joined(variants.flatMap(({ options, retired }) => (retired ? [] : options))),
    // A kettle that is "not for induction hobs" must not be found by "induction".
    bodyText: joined([description.replace(WORDS.denial.pattern(speech().catalogLanguage), " ")]),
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
