import { eq } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { stockWatches } from "@/drizzle/schema/stock-watches";
import { variantTitle } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";

export type Watch = { variantId: string; title: string; email: string | null; createdAt: Date };

/** The oldest first. */
export async function readWatches(ctx: Ctx, buyerId: string): Promise<Watch[]> {
  const { variantId, email, createdAt } = stockWatches;
  const rows = await ctx.db
    .select({ variantId, email, createdAt, title: products.title, options: variants.options })
    .from(stockWatches)
    .innerJoin(variants, eq(variants.id, variantId))
    .innerJoin(products, eq(products.id, variants.productId))
    .where(eq(stockWatches.buyerId, buyerId))
    .orderBy(createdAt, stockWatches.id);
  return rows.map(({ title, options, ...watch }) => ({ ...watch, title: variantTitle(title, options) }));
}
