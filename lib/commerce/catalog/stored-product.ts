import { type SQL, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import type { ProductRecord, VariantRecord } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { PRODUCT_COLUMNS } from "./queries/products";
import { VARIANT_COLUMNS } from "./queries/variants";

export type StoredVariant = VariantRecord & { position: number; retired: boolean };

/** All that is kept of a product, whether buyers can see it or not. */
export type StoredProduct = Omit<ProductRecord, "currency" | "variants"> & {
  handle: string;
  published: boolean;
  sellerId: string | null;
  sample: boolean;
  variants: StoredVariant[];
};

/** By title, with their variants in position. */
export async function readStoredProducts(ctx: Ctx, where: SQL | undefined, limit: number): Promise<StoredProduct[]> {
  const { handle, published, sellerId, sample } = products;
  const rows = await ctx.db
    .select({ ...PRODUCT_COLUMNS, handle, published, sellerId, sample })
    .from(products)
    .where(where)
    .orderBy(products.title, products.id)
    .limit(limit);
  if (rows.length === 0) return [];
  const byId = new Map(rows.map((row): [string, StoredProduct] => [row.productId, { ...row, variants: [] }]));
  const variantRows = await ctx.db
    .select({
      ...VARIANT_COLUMNS,
      productId: variants.productId,
      position: variants.position,
      retired: variants.retired,
    })
    .from(variants)
    .where(sql`${variants.productId} = any(${sql.param([...byId.keys()])})`)
    .orderBy(variants.position, variants.id);
  for (const { productId, ...variant } of variantRows) byId.get(productId)?.variants.push(variant);
  return [...byId.values()];
}
