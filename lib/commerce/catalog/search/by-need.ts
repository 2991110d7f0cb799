import { type SQL, sql } from "drizzle-orm";
import type { ProductRecord } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { amongNear, type Near, nearestProducts, nearnessOf } from "./by-meaning";
import { allOf, anyOf } from "./filters";
import { readPhrase } from "./phrase";
import type { Ranking } from "./rank";
import { kindWords, searchWords } from "./search-words";
import { WORDS } from "./words";

/** Cosines. A need shares few words with what meets it, so they run lower than a name's. */
const STORY = { floor: 0.18, behindBest: 0.15 };
const ALIKE_FLOOR = 0.5;

/** A need in the buyer's own words, with the products that are nearest to it in meaning, the nearest first. */
export type Need = { words: string[]; near: Near[] };

export async function readNeed(ctx: Ctx, text: string): Promise<Need> {
  const near = await nearestProducts(ctx, text, ({ name, passage }) => Math.max(passage, (name + passage) / 2));
  return { words: readPhrase(searchWords(text)).words, near };
}

/** How near the nearest product is. It is 0 with no encoder. */
export async function nearnessTo(ctx: Ctx, text: string): Promise<number> {
  return (await readNeed(ctx, text)).near[0]?.score ?? 0;
}

export function isPresent({ words }: Need): boolean {
  return words.some((word) => WORDS.present.has(word));
}

/** Meaning, lifted by any of the words that a product also has, as one far down its description may. */
export function fitTo({ words, near }: Need): SQL {
  return sql`${nearnessOf(near)} + ${Math.min(words.length, 8)} * ts_rank('{0.04, 0.04, 0.04, 0.05}', p.all_terms, ${anyOf(words)})`;
}

export function byNeed(need: Need, { floor, behindBest } = STORY): Ranking {
  const least = Math.max(floor, (need.near[0]?.score ?? 0) - behindBest);
  const near = amongNear(need.near.filter(({ score }) => score >= least));
  return {
    tiers: [need.near.length > 0 ? near : sql`p.all_terms @@ ${(floor > STORY.floor ? allOf : anyOf)(need.words)}`],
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
