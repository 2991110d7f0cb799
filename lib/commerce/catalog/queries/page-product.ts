import { and, eq, inArray, not, type SQL } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { storeSetting } from "@/lib/core/settings/store";
import type { PageProduct } from "@/lib/core/vocabulary/host-page";
import { mirroredId } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

async function matching(ctx: Ctx, named: PageProduct): Promise<SQL | null> {
  if ("productId" in named) return eq(products.id, named.productId);
  if ("sku" in named) {
    const owners = ctx.db
      .select({ id: variants.productId })
      .from(variants)
      .where(and(eq(variants.sku, named.sku), not(variants.retired)));
    return inArray(products.id, owners);
  }
  const { connection } = await readSetting(ctx, storeSetting);
  return connection?.kind === named.store ? eq(products.id, mirroredId("prod", connection.key, named.id)) : null;
}

/** Null unless exactly one published product fits: products may share a SKU. */
export async function findPageProduct(
  ctx: Ctx,
  named: PageProduct,
): Promise<{ productId: string; title: string } | null> {
  const match = await matching(ctx, named);
  if (!match) return null;
  const [first = null, second] = await ctx.db
    .select({ productId: products.id, title: products.title })
    .from(products)
    .where(and(match, products.published))
    .limit(2);
  return second ? null : first;
}
