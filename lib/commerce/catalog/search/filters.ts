import { type SQL, sql } from "drizzle-orm";
import { speech } from "@/lib/core/languages/speech";
import { stem } from "@/lib/core/languages/stem";
import { sizeCalled } from "@/lib/core/product-words";
import type { ProductSearch } from "@/lib/core/vocabulary/catalog";
import { searchWords } from "./search-words";
import { WORDS } from "./words";

/** The stemmer that the products are indexed with. A literal, so that a query on it is worked out once, when it is planned. */
export function textSearch(): SQL {
  return sql.raw(`'${speech().catalogLanguage.grammar.textSearch.replace(/\W/g, "")}'`);
}

/** Words hold only letters, digits and points, so none can act as an operator or a wildcard. */
export function allOf(words: readonly string[]): SQL {
  return sql`plainto_tsquery(${textSearch()}, ${words.join(" ")})`;
}

export function inARow(words: readonly string[]): SQL {
  return sql`phraseto_tsquery(${textSearch()}, ${words.join(" ")})`;
}

export function anyOf(words: readonly string[]): SQL {
  return sql`to_tsquery(${textSearch()}, ${words.join(" | ")})`;
}

export function every(conditions: readonly (SQL | false | undefined)[]): SQL {
  const given = conditions.filter((condition) => condition !== false && condition !== undefined);
  return given.length > 0 ? sql`(${sql.join(given, sql` and `)})` : sql`true`;
}

const WRITTEN: Record<string, string> = {
  ...{ ss: "(?:ss|ß)", oe: "(?:o[eé]|œ)", a: "[aáàâãä]", e: "[eéèêë]", i: "[iíîï]", o: "[oóôõö]", u: "[uúùûü]" },
  ...{ n: "[nñ]", c: "[cç]", z: "[zc]" },
};

/** A pattern for the letters that a stem was made from. */
function asWritten(stemmed: string): string {
  return stemmed.replace(/ss|oe|[aeiounc]|z$/g, (letters) => WRITTEN[letters] ?? letters);
}

/** Whether a variant has the option value: "blue" is in "Navy Blue", but "large" is not in "X-Large". */
function hasOption(variant: "v" | "other", words: string[]): SQL {
  const { longestEnding, compounds } = speech().catalogLanguage.grammar;
  const size = sizeCalled(words.map(stem).join(" "));
  const inflected = (word: string): string =>
    longestEnding > 0 && /^\p{L}{3}/u.test(word) ? `(${word}|${asWritten(stem(word))}[a-z]{0,${longestEnding}})` : word;
  const spellings = (size?.spellings ?? [words.join(" ")]).map((each) => each.split(" ").map(inflected).join(" "));
  const lead = compounds && !size && /^\p{L}{3}/u.test(words[0] ?? "") ? "" : "(?<! x| xx| extra) ";
  const pattern = `${lead}(${spellings.join("|").replaceAll(".", "\\.")}) `;
  return sql`${sql.raw(variant)}.option_words ~ ${pattern}`;
}

/** The word is about the product as a whole only if none of its variants has it as an option. */
function describesProduct(words: string[], weights: string): SQL {
  return sql`(p.all_terms @@ ${allOf(words)} and ts_filter(p.all_terms, ${weights}) @@ ${allOf(words)} and not exists (
    select from variants other where other.product_id = p.id and not other.retired and ${hasOption("other", words)}))`;
}

/** What is "alcohol-free" names alcohol, and has none. */
function isFreeOf(words: string[]): SQL {
  const { catalogLanguage } = speech();
  const [[free], [without]] = [WORDS.freeOf.words(catalogLanguage), WORDS.without.words(catalogLanguage)];
  // The index has no word as common as "without", and the title has its accents.
  const lacking = `\\m${without} ${words.map((word) => asWritten(stem(word))).join("\\w* ")}`;
  return sql`(${free ? sql`p.all_terms @@ ${inARow([...words, free])}` : sql`false`}
    or ${without ? sql`concat_ws(' ', p.title, array_to_string(p.tags, ' ')) ~* ${lacking}` : sql`false`})`;
}

function phrases(values: readonly string[]): string[][] {
  return values.map(searchWords).filter((words) => words.length > 0);
}

/** Conditions on a product `p`. */
export function productFilter({ category, brand }: ProductSearch): SQL {
  return every([
    sql`p.published`,
    category !== undefined && sql`lower(p.category) = lower(${category})`,
    brand !== undefined && sql`lower(p.brand) = lower(${brand})`,
  ]);
}

/** Conditions on a variant `v` of a product `p`. Empty when every variant will do. */
export function variantFilters(search: ProductSearch): SQL[] {
  const { options, exclusions, minPriceMinor, maxPriceMinor, inStock, onSale } = search;
  return [
    ...phrases(options).map((words) => sql`(${hasOption("v", words)} or ${describesProduct(words, "{a,b}")})`),
    ...phrases(exclusions).map(
      (words) =>
        sql`not (${hasOption("v", words)} or ${describesProduct(words, "{a,b,d}")} and not ${isFreeOf(words)})`,
    ),
    ...(minPriceMinor === undefined ? [] : [sql`v.price_minor >= ${minPriceMinor}`]),
    ...(maxPriceMinor === undefined ? [] : [sql`v.price_minor <= ${maxPriceMinor}`]),
    ...(inStock ? [sql`v.stock is distinct from 0`] : []),
    ...(onSale ? [sql`v.compare_at_minor > v.price_minor`] : []),
  ];
}
