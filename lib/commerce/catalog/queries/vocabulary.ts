import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { present } from "@/lib/core/result";
import type { CatalogVocabulary } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { cachedUntil } from "@/lib/platform/live/cached-until";

function commonestFirst(column: SQLWrapper): SQL {
  return sql`array(
    select ${column} from ${products} where ${products.published} and ${column} is not null
    group by 1 order by count(*) desc, 1
  )`;
}

async function load(ctx: Ctx): Promise<CatalogVocabulary> {
  const [row] = await ctx.db.execute<CatalogVocabulary>(sql`
    with used as (
      select pair.name, pair.value, count(*) as uses
      from ${products} join ${variants} on ${variants.productId} = ${products.id},
        unnest(${products.optionNames}, ${variants.options}) as pair(name, value)
      where ${products.published} and not ${variants.retired} and pair.name <> '' and pair.value <> ''
      group by 1, 2
    ), named as (
      select name, json_agg(value order by uses desc, value) as "values" from used group by name order by sum(uses) desc, name
    )
    select ${commonestFirst(products.category)} as categories, ${commonestFirst(products.brand)} as brands,
      (select coalesce(json_agg(named), '[]') from named) as options`);
  return present(row, "the vocabulary");
}

/** The same object until the catalogue's words change, so callers may key caches of their own on it. */
export const readVocabulary = cachedUntil("catalog-words", load);
