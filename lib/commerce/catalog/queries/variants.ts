import { eq, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { type SaleVariant, variantTitle } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { statement, textArray } from "@/lib/platform/db/statement";

export const VARIANT_COLUMNS = {
  variantId: variants.id,
  sku: variants.sku,
  options: variants.options,
  priceMinor: variants.priceMinor,
  compareAtMinor: variants.compareAtMinor,
  stock: variants.stock,
};

export const CHARGE_COLUMNS = { taxable: variants.taxable, requiresShipping: variants.requiresShipping };

/** For a query that joins variants to products. Pass each row through `withFullTitle`. */
export const SALE_COLUMNS = {
  ...VARIANT_COLUMNS,
  ...CHARGE_COLUMNS,
  giftCard: products.giftCard,
  finalSale: products.finalSale,
  productId: variants.productId,
  title: products.title,
  imageUrl: products.imageUrl,
  sellerId: products.sellerId,
  sellable: sql<boolean>`${products.published} and not ${variants.retired}`,
};

export function withFullTitle<Row extends { title: string; options: string[] }>(row: Row): Row {
  return { ...row, title: variantTitle(row.title, row.options) };
}

const selectVariants = statement<{ variantIds: readonly string[] }>()((db, slot) =>
  db
    .select(SALE_COLUMNS)
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(sql`${variants.id} = any(${textArray(slot("variantIds"))})`),
);

/** In the order given, without those that do not exist. */
export async function readVariants(ctx: Ctx, variantIds: readonly string[]): Promise<SaleVariant[]> {
  if (variantIds.length === 0) return [];
  const rows = await selectVariants(ctx.db, { variantIds });
  const byId = new Map(rows.map((row) => [row.variantId, withFullTitle(row)]));
  return variantIds.flatMap((id) => byId.get(id) ?? []);
}
