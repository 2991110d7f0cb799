import { eq } from "drizzle-orm";
import { cartLines, products, variants } from "@/drizzle/schema/catalog";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { SALE_COLUMNS, withFullTitle } from "@/lib/commerce/catalog/queries/variants";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { statement } from "@/lib/platform/db/statement";

const selectLines = statement<{ buyerId: string }>()((db, slot) => {
  const { priceMinor, compareAtMinor: _, sellerId: __, ...columns } = SALE_COLUMNS;
  return db
    .select({ ...columns, unitMinor: priceMinor, quantity: cartLines.quantity, seenUnitMinor: cartLines.seenUnitMinor })
    .from(cartLines)
    .innerJoin(variants, eq(variants.id, cartLines.variantId))
    .innerJoin(products, eq(products.id, variants.productId))
    .where(eq(cartLines.buyerId, slot("buyerId")))
    .orderBy(cartLines.sequence);
});

export async function readCart(ctx: Ctx, buyerId: string): Promise<Cart> {
  const rows = await selectLines(ctx.db, { buyerId });
  return {
    lines: rows.map(withFullTitle),
    totalMinor: rows.reduce((sum, line) => sum + line.unitMinor * line.quantity, 0),
    currency: await readCurrency(ctx),
  };
}
