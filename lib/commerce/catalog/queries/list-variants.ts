import { and, eq, not } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import type { listVariantsContract, VariantItem } from "@/lib/core/contracts/catalog";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { SaleVariant } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { SALE_COLUMNS, withFullTitle } from "./variants";

export function toVariantItem({ variantId, productId, sku, title, priceMinor, stock }: SaleVariant): VariantItem {
  return { id: variantId, productId, sku, title, priceMinor, stock };
}

export async function listVariants(
  ctx: Ctx,
  { sku, cursor, limit }: QueryOf<typeof listVariantsContract>,
): Promise<Page<VariantItem>> {
  const rows = await ctx.db
    .select(SALE_COLUMNS)
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(
      and(
        not(variants.retired),
        sku === undefined ? undefined : eq(variants.sku, sku),
        pastCursor(cursor, "asc", [variants.id, "text"]),
      ),
    )
    .orderBy(variants.id)
    .limit(limit + 1);
  return toPage(rows.map(withFullTitle).map(toVariantItem), limit, ({ id }) => [id]);
}
