import { type SQL, sql } from "drizzle-orm";
import { speltOut } from "@/lib/core/text";
import type { ProductRecord } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { amongNear, type Near, nearestProducts, nearnessOf } from "./by-meaning";
import { allOf, anyOf, textSearch } from "./filters";
import { readPhrase } from "./phrase";
import type { Ranking } from "./rank";
import { kindWords, searchWords, withParts } from "./search-words";
import { WORDS } from "./words";

/** Cosines. A need shares few words with what meets it, so they run lower than a name's. */
const STORY = { floor: 0.18, behindBest: 0.15 };
const ALIKE_FLOOR = 0.5;

/** A need in the buyer's own words, with the products that are nearest to it in meaning, the nearest first. */
export type Need = { words: string[]; near: Near[]; rare: Rare[] };

/** With no meaning to go by: a word of the need as a query, and how much it tells by being in few products. */
type Rare = { query: string; weight: number };

/** A word in this many products tells nothing more for being in further ones. */
const COUNTED = 30;
const WORDS_WEIGHED = 40;
/** A stem this long also finds the words that are made from it: "jamón" finds "jamonero". */
const PREFIX_LETTERS = 5;

async function rareWords(ctx: Ctx, words: string[]): Promise<Rare[]> {
  const rows = await ctx.db.execute<{ query: string; products: number }>(sql`
    select query::text, (select count(*)::int from (
      select from products p where p.published and p.all_terms @@ query limit ${COUNTED}) as found) as products
    from unnest(tsvector_to_array(to_tsvector(${textSearch()}, ${words.join(" ")}))) as stem,
      lateral (select (quote_literal(stem) || case when length(stem) >= ${PREFIX_LETTERS} then ':*' else '' end)::tsquery) as q (query)`);
  return rows.flatMap(({ query, products }) =>
    products > 0 ? { query, weight: Math.log(1 + COUNTED / products) } : [],
  );
}

export async function readNeed(ctx: Ctx, text: string): Promise<Need> {
  const near = await nearestProducts(ctx, text, ({ name, passage }) => Math.max(passage, (name + passage) / 2));
  const { words } = readPhrase(searchWords(text));
  return { words, near, rare: [] };
}

/** The same, ready to be searched for. */
export async function weighNeed(ctx: Ctx, text: string): Promise<Need> {
  const need = await readNeed(ctx, text);
  if (need.near.length > 0) return need;
  const words = searchWords(text).filter((word) => !WORDS.filler.has(speltOut(word)));
  return { ...need, rare: await rareWords(ctx, withParts(words.slice(0, WORDS_WEIGHED))) };
}

/** How near the nearest product is. It is 0 with no encoder. */
export async function nearnessTo(ctx: Ctx, text: string): Promise<number> {
  return (await readNeed(ctx, text)).near[0]?.score ?? 0;
}

export function isPresent({ words }: Need): boolean {
  return words.some((word) => WORDS.present.has(word));
}

/** Meaning, lifted by any of the words that a product also has, as one far down its description may. */
export function fitTo({ words, near, rare }: Need): SQL {
  const weights = rare.map(
    ({ query, weight }) =>
      sql`${weight}::float8 * ((p.all_terms @@ ${query}::tsquery)::int + (p.name_terms @@ ${query}::tsquery)::int / 2.0)`,
  );
  if (weights.length > 0) return sql`(${sql.join(weights, sql` + `)})`;
  return sql`${nearnessOf(near)} + ${Math.min(words.length, 8)} * ts_rank('{0.04, 0.04, 0.04, 0.05}', p.all_terms, ${anyOf(words)})`;
}

export function byNeed(need: Need, { floor, behindBest } = STORY): Ranking {
  const least = Math.max(floor, (need.near[0]?.score ?? 0) - behindBest);
  const near = amongNear(need.near.filter(({ score }) => score >= least));
  const anyRare = need.rare[0] ? sql`${need.rare.map(({ query }) => query).join(" | ")}::tsquery` : anyOf(need.words);
  return {
    tiers: [need.near.length > 0 ? near : sql`p.all_terms @@ ${floor > STORY.floor ? allOf(need.words) : anyRare}`],
    scores: [fitTo(need)],
  };
}

/** Other products of its kind, then those of its category or near it in meaning. */
export async function byLikeness(ctx: Ctx, { productId, title, category }: ProductRecord): Promise<Ranking> {
  const need = await readNeed(ctx, [title, category].filter(Boolean).join(". "));
  const near = amongNear(need.near.filter(({ score }) => score >= ALIKE_FLOOR));
  const ofItsKind = sql`p.kind_terms @@ ${anyOf(kindWords(title, null))}`;
  const tiers = [ofItsKind, sql`(p.category = ${category} or ${near})`];
  return { tiers: tiers.map((tier) => sql`p.id <> ${productId} and ${tier}`), scores: [fitTo(need)] };
}
