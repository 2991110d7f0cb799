import { and, eq, not, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import type { ProductRecord } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { statement, textArray } from "@/lib/platform/db/statement";
import { readCurrency } from "./currency";
import { VARIANT_COLUMNS } from "./variants";

export const PRODUCT_COLUMNS = {
  productId: products.id,
  title: products.title,
  description: products.description,
  category: products.category,
  brand: products.brand,
  tags: products.tags,
  imageUrl: products.imageUrl,
  url: products.url,
  optionNames: products.optionNames,
};

const selectPublished = statement<{ productIds: readonly string[] }>()((db, slot) =>
  db
    .select({ product: PRODUCT_COLUMNS, variant: VARIANT_COLUMNS })
    .from(products)
    .innerJoin(variants, and(eq(variants.productId, products.id), not(variants.retired)))
    .where(and(sql`${products.id} = any(${textArray(slot("productIds"))})`, products.published))
    .orderBy(variants.position),
);

/** Published products only, in the order given. */
export async function readProducts(ctx: Ctx, productIds: readonly string[]): Promise<ProductRecord[]> {
  if (productIds.length === 0) return [];
  const currency = await readCurrency(ctx);
  const rows = await selectPublished(ctx.db, { productIds });
  const byId = new Map<string, ProductRecord>();
  for (const { product, variant } of rows) {
    const record = byId.get(product.productId) ?? { ...product, currency, variants: [] };
    record.variants.push(variant);
    byId.set(product.productId, record);
  }
  return productIds.flatMap((id) => byId.get(id) ?? []);
}
