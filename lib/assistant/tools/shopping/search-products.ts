import { tool } from "@/lib/assistant/tools/tool";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { searchProducts } from "@/lib/commerce/catalog/queries/search";
import type { ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Found } from "@/lib/core/vocabulary/shopping";

export const searchProductsTool = tool(async ({ tx }, search: ProductSearch): Promise<Found> => {
  const { items, more, match } = await searchProducts(tx, search);
  return { items, more, match, currency: await readCurrency(tx) };
});
