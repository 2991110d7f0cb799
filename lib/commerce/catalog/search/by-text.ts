import { type SQL, sql } from "drizzle-orm";
import { allOf, anyOf } from "./filters";
import type { Phrase } from "./phrase";
import type { Ranking } from "./rank";

function scores(words: string[]): SQL[] {
  const any = anyOf(words);
  return [
    sql`strip(ts_filter(p.name_terms, '{a}')) = strip(to_tsvector('english', ${words.join(" ")}))`,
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
  return {
    tiers: [
      sql`${isTheThing} and ${named}`,
      sql`${isTheThing} and ${mentioned}`,
      // With no snowboard in the buyer's budget the answer is "none", not the bindings.
      sql`${named} and (exists (table tier1) or p.category is null or not ${shopSellsIt})`,
      sql`${mentioned} and not ${shopSellsIt}`,
    ],
    scores: scores(words),
  };
}

/** Products that are the thing, those with more of the other words first. */
export function byKind(words: string[], head: string): Ranking {
  const isTheThing = sql`p.kind_terms @@ ${allOf([head])}`;
  const others = words.filter((word) => word !== head);
  return { tiers: [sql`${isTheThing} and p.all_terms @@ ${anyOf(others)}`, isTheThing], scores: scores(words) };
}
