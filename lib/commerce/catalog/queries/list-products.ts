import { and, eq, not, type SQL, sql } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { unknownProduct } from "@/lib/commerce/catalog/save-product";
import { readStoredProducts, TITLE_ORDER, toProductItem } from "@/lib/commerce/catalog/stored-product";
import type { listProductsContract, ProductDetail, ProductItem } from "@/lib/core/contracts/catalog";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import { ok, type Result } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { readCurrency } from "./currency";

type Query = QueryOf<typeof listProductsContract>;

const STATUSES: Record<NonNullable<Query["status"]>, SQL> = {
  published: sql`${products.published}`,
  unpublished: not(products.published),
  sold_out: sql`not exists (select from variants v where v.product_id = products.id and not v.retired and v.stock is distinct from 0)`,
};

function matching(search: string): SQL {
  const label = sql`lower(concat_ws(' ', ${products.title}, ${products.category}, ${products.brand}))`;
  const hasEveryWord = and(...search.split(/\s+/).map((word) => sql`strpos(${label}, lower(${word})) > 0`));
  return sql`(${hasEveryWord} or ${products.id} in (
    select product_id from variants where not retired and starts_with(lower(sku), lower(${search}))))`;
}

/** For staff, so unpublished products are included. */
export async function listProducts(ctx: Ctx, { search, status, cursor, limit }: Query): Promise<Page<ProductItem>> {
  const where = and(
    search ? matching(search) : undefined,
    status && STATUSES[status],
    pastCursor(cursor, "asc", [TITLE_ORDER, "text"], [products.id, "text"]),
  );
  const keys = await ctx.db
    .select({ id: products.id, title: TITLE_ORDER })
    .from(products)
    .where(where)
    .orderBy(TITLE_ORDER, products.id)
    .limit(limit + 1);
  const { items, next } = toPage(keys, limit, ({ title, id }) => [title, id]);
  const stored = await readStoredProducts(
    ctx,
    sql`${products.id} = any(${sql.param(items.map(({ id }) => id))})`,
    limit,
  );
  const currency = await readCurrency(ctx);
  return { items: stored.map((product) => toProductItem(product, currency)), next };
}

export async function readProductDetail(ctx: Ctx, productId: string): Promise<Result<ProductDetail>> {
  const [stored] = await readStoredProducts(ctx, eq(products.id, productId), 1);
  if (!stored) return unknownProduct();
  const { handle: _, variants, ...product } = stored;
  const offered = variants.flatMap(({ retired, position: _, ...variant }) => (retired ? [] : variant));
  return ok({ ...product, currency: await readCurrency(ctx), variants: offered });
}
