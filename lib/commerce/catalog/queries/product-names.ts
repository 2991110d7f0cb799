import { products } from "@/drizzle/schema/catalog";
import { cachedUntil } from "@/lib/commerce/catalog/process-cache";
import { kindWords } from "@/lib/commerce/catalog/search/words";
import { stem, stemsOf } from "@/lib/core/product-words";
import type { Ctx } from "@/lib/platform/context";

/** As stems. `kinds` say what a product is ("kettle"), and `titleWords` are all that occur in a title. */
export type ProductNames = { kinds: ReadonlySet<string>; titleWords: ReadonlySet<string> };

async function load(ctx: Ctx): Promise<ProductNames> {
  const rows = await ctx.db
    .select({ title: products.title, category: products.category })
    .from(products)
    .where(products.published.getSQL());
  const [kinds, titleWords] = [new Set<string>(), new Set<string>()];
  for (const { title, category } of rows) {
    // A product with a category is known by it: the last word of "Burton Custom" names no kind of thing.
    for (const word of kindWords(category ? "" : title, category)) kinds.add(stem(word));
    for (const word of stemsOf(title)) titleWords.add(word);
  }
  const endings = new Map<string, number>();
  for (const { title } of rows)
    for (const word of kindWords(title, null)) endings.set(word, (endings.get(word) ?? 0) + 1);
  for (const [word, count] of endings) if (count > 1) kinds.add(stem(word));
  return { kinds, titleWords };
}

export const readProductNames = cachedUntil("catalog-words", load, "product-names");
