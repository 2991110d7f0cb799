import { type SQL, sql } from "drizzle-orm";
import type { ProductCard, ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { every, productFilter, variantFilters } from "./filters";

/** How many matches are scored against each other. It bounds a search's cost in a catalogue of any size. */
const BLOCK = 60;

/** Conditions and scores are over a product `p`. */
export type Ranking = {
  /** Every match of one tier comes before any match of the next.  */
  tiers: SQL[];
  /** Orders the matches of a tier, highest first. */
  scores: SQL[];
};

export type Ranked = Omit<ProductCard, "currency">;

/** Orders that an index can give, so that reading stops as soon as there are enough matches. */
const INDEX_ORDER = {
  relevance: sql`sequence`,
  price_low: sql`lowest_price_minor, sequence`,
  price_high: sql`lowest_price_minor desc, sequence desc`,
};

/**
 * The first `count` results. Matches are read tier by tier in an index's order and cut into blocks; within
 * its block a product is placed by tier, stock, then price or score. No block depends on `count`, which
 * keeps paging stable.
 */
export async function rank(
  ctx: Ctx,
  search: ProductSearch,
  { tiers, scores }: Ranking,
  count: number,
): Promise<Ranked[]> {
  const pool = Math.ceil(count / BLOCK) * BLOCK;
  const order = INDEX_ORDER[search.sort];
  const wanted = variantFilters(search);
  const matchingVariants = sql`from variants v where v.product_id = p.id and not v.retired and ${every(wanted)}`;
  const names = tiers.map((_, index) => sql.raw(`tier${index}`));
  const reads = tiers.map((tier, index) => {
    const inOrder = sql`select p.id, p.sequence, p.lowest_price_minor, p.all_terms, p.title, p.tags from products p
      where ${every([
        ...names.slice(0, index).map((name) => sql`(select count(*) from ${name}) < ${pool}`),
        tier,
        productFilter(search),
        search.maxPriceMinor !== undefined && sql`p.lowest_price_minor <= ${search.maxPriceMinor}`,
      ])}
      order by ${order}`;
    // Each `offset 0` is a fence: variants are checked one candidate at a time, after sorting, until there are enough.
    const candidates =
      wanted.length > 0
        ? sql`(${inOrder} offset 0) p where exists (select ${matchingVariants} offset 0)`
        : sql`(${inOrder} limit ${pool}) p`;
    return sql`${names[index]} as materialized (
      select p.id, ${sql.raw(String(index))} as tier, p.sequence, p.lowest_price_minor from ${candidates} limit ${pool})`;
  });
  const byPrice = { relevance: [], price_low: [sql`best.price_minor`], price_high: [sql`best.price_minor desc`] };
  const placing = [...byPrice[search.sort], ...scores.map((score) => sql`${score} desc`), sql`p.sequence`];
  const rows = await ctx.db.execute<Ranked>(sql`
    with ${sql.join(reads, sql`, `)}, found as (
      select id, min(tier) as tier, (row_number() over (order by min(tier), ${order}) - 1) / ${BLOCK} as block
      from (${sql.join(
        names.map((name) => sql`table ${name}`),
        sql` union all `,
      )}) as matches
      group by id, sequence, lowest_price_minor order by tier, ${order} limit ${pool}
    )
    select p.id as "productId", p.title, p.image_url as "imageUrl", p.url, best.price_minor::float8 as "priceMinor",
      best.compare_at_minor::float8 as "compareAtMinor", best.varies as "priceVaries", best.in_stock as "inStock"
    from found, lateral (select * from products where id = found.id offset 0) p, lateral (
      select v.price_minor, v.compare_at_minor, v.stock is distinct from 0 as in_stock,
        max(v.price_minor) over () > v.price_minor as varies
      ${matchingVariants} order by in_stock desc, v.price_minor, v.position limit 1
    ) best
    order by found.block, found.tier, best.in_stock desc, ${sql.join(placing, sql`, `)}
    limit ${count}`);
  return [...rows];
}
