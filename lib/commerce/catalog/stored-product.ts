import { type SQL, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import type { ProductItem } from "@/lib/core/contracts/catalog";
import type { ProductRecord, VariantCharges, VariantRecord } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { PRODUCT_COLUMNS } from "./queries/products";
import { CHARGE_COLUMNS, VARIANT_COLUMNS } from "./queries/variants";

export type StoredVariant = VariantRecord & VariantCharges & { position: number; retired: boolean };

/** All that is kept of a product, whether buyers can see it or not. */
export type StoredProduct = Omit<ProductRecord, "currency" | "variants"> & {
  handle: string;
  published: boolean;
  mirrored: boolean;
  sellerId: string | null;
  sample: boolean;
  giftCard: boolean;
  finalSale: boolean;
  variants: StoredVariant[];
};

export const TITLE_ORDER = sql<string>`lower(${products.title})`;

/** The condition for the products that `readStoredProducts` lists after this one. */
export function listedAfter({ title, productId }: { title: string; productId: string }): SQL {
  return sql`(${TITLE_ORDER}, ${products.id}) > (lower(${title}), ${productId})`;
}

/** By title, with their variants in position. */
export async function readStoredProducts(ctx: Ctx, where: SQL | undefined, limit: number): Promise<StoredProduct[]> {
  const { handle, published, mirrored, sellerId, sample, giftCard, finalSale } = products;
  const rows = await ctx.db
    .select({ ...PRODUCT_COLUMNS, handle, published, mirrored, sellerId, sample, giftCard, finalSale })
    .from(products)
    .where(where)
    .orderBy(TITLE_ORDER, products.id)
    .limit(limit);
  if (rows.length === 0) return [];
  const byId = new Map(rows.map((row): [string, StoredProduct] => [row.productId, { ...row, variants: [] }]));
  const variantRows = await ctx.db
    .select({
      ...VARIANT_COLUMNS,
      ...CHARGE_COLUMNS,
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

/** Of its variants on sale. One that its store has deleted has none, and keeps the prices that it had. */
export function pricesOf({ variants }: StoredProduct): number[] {
  const offered = variants.filter(({ retired }) => !retired);
  return (offered.length > 0 ? offered : variants).map(({ priceMinor }) => priceMinor);
}

export function toProductItem(product: StoredProduct, currency: string): ProductItem {
  const { productId, title, category, brand, imageUrl, url, mirrored, published, sample, sellerId } = product;
  const offered = product.variants.filter(({ retired }) => !retired);
  const prices = pricesOf(product);
  return {
    ...{ productId, title, category, brand, imageUrl, url, mirrored, published, sample, sellerId, currency },
    variants: offered.length,
    lowestPriceMinor: Math.min(...prices),
    highestPriceMinor: Math.max(...prices),
    stock: offered.reduce<number | null>((sum, { stock }) => (sum === null || stock === null ? null : sum + stock), 0),
  };
}
