import { type SQL, sql } from "drizzle-orm";
import { allOf, anyOf, inARow, textSearch } from "./filters";
import { otherNames } from "./other-names";
import type { Phrase } from "./phrase";
import type { Ranking } from "./rank";
import { WORDS } from "./words";

function scores(words: string[]): SQL[] {
  const any = anyOf(words);
  return [
    sql`strip(ts_filter(p.name_terms, '{a}')) = strip(to_tsvector(${textSearch()}, ${words.join(" ")}))`,
    sql`p.kind_terms @@ ${any}`,
    sql`ts_rank(p.all_terms, ${any})`,
  ];
}

/** Products that have every word: first those that are the thing, then those named after it, then mere mentions. */
export function byEveryWord({ words, head }: Phrase): Ranking {
  const named = sql`p.name_terms @@ ${allOf(words)}`;
  const mentioned = sql`p.all_terms @@ ${allOf(words)}`;
  if (head === undefined) return { tiers: [named, mentioned], scores: scores(words) };
  const isTheThing = sql`p.kind_terms @@ ${allOf([head])}`;
  // A count that may stop early, where `exists` would tempt the planner to read the table in order.
  const shopSellsIt = sql`(select count(*) > 0 from (
    select from products p where p.published and ${isTheThing} order by sequence limit 30) as sold)`;
  // A mug that is "dishwasher safe" is no dishwasher. But with no category, only its description may say what a product is.
  const meant = words.length > 1 ? sql`p.all_terms @@ ${inARow(words)}` : sql`false`;
  return {
    tiers: [
      sql`${isTheThing} and ${named}`,
      sql`${isTheThing} and ${mentioned}`,
      // A buyer who asks for a snowboard is not shown the bindings, even when no board is within their budget.
      sql`${named} and (p.category is null or not ${shopSellsIt})`,
      sql`${mentioned} and not ${shopSellsIt} and (p.category is null or ${meant})`,
    ],
    scores: scores(words),
  };
}

/** Products of one of these kinds, those with more of the other words first. */
function byKinds(words: string[], kinds: string[]): Ranking | null {
  if (kinds.length === 0) return null;
  const isOne = sql`p.kind_terms @@ ${anyOf(kinds)}`;
  const others = words.filter((word) => !kinds.includes(word));
  return { tiers: [sql`${isOne} and p.all_terms @@ ${anyOf(others)}`, isOne], scores: scores(words) };
}

/** The thing, though not with all that was said of it. A plural anywhere names a thing too, as in "mugs today". */
export function byKind({ words, head }: Phrase): Ranking | null {
  if (head === undefined || words.length < 2) return null;
  return byKinds(words, [head, ...words.slice(0, words.indexOf(head)).filter((word) => WORDS.plural.has(word))]);
}

export function byOtherName({ words, head }: Phrase): Ranking | null {
  return head === undefined ? null : byKinds(words, otherNames(head));
}

/** A code such as "KETTLE-17", copied from a label or an old order. */
export function bySku(text: string): Ranking | null {
  if (!/^(?=.*[\d_-])\S{3,64}$/.test(text)) return null;
  return {
    tiers: [
      sql`p.id = any(array(select product_id from variants where sku in (${text}, ${text.toUpperCase()}) and not retired))`,
    ],
    scores: [],
  };
}
