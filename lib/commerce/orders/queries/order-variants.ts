import { inCatalogLanguage } from "@/lib/commerce/catalog/language";
import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { searchProducts } from "@/lib/commerce/catalog/queries/search";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import type { Order } from "@/lib/commerce/orders/order";
import type { findOrderVariantsContract } from "@/lib/core/contracts/after-sale";
import type { QueryOf, ResponseOf } from "@/lib/core/contracts/contract";
import { LIMITS } from "@/lib/core/limits";
import { variantTitle } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";

/** Agents cannot open the catalogue, and need this much of it to change an order. */
export async function findOrderVariants(
  ctx: Ctx,
  order: Order,
  { lineId, q }: QueryOf<typeof findOrderVariantsContract>,
): Promise<ResponseOf<typeof findOrderVariantsContract>> {
  const found = q
    ? (
        await inCatalogLanguage(ctx, () =>
          searchProducts(ctx, { text: q, options: [], exclusions: [], sort: "relevance", limit: 12, offset: 0 }),
        )
      ).items
    : await readVariants(
        ctx,
        order.lines.flatMap(({ id, variantId }) => (id === lineId && variantId) || []),
      );
  const products = await readProducts(
    ctx,
    found.map(({ productId }) => productId),
  );
  const items = products.flatMap(({ title, variants }) =>
    variants.map(({ variantId, sku, options, priceMinor, stock }) => ({
      variantId,
      sku,
      priceMinor,
      stock,
      title: variantTitle(title, options),
    })),
  );
  return { items: q ? items.slice(0, LIMITS.pageItems) : items, next: null };
}
