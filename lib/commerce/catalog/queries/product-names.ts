import { products } from "@/drizzle/schema/catalog";
import { cachedUntil } from "@/lib/commerce/catalog/process-cache";
import { kindWords } from "@/lib/commerce/catalog/search/words";
import { modelsIn, stem, stemsOf } from "@/lib/core/product-words";
import type { Ctx } from "@/lib/platform/context";

/** As stems. */
export type ProductNames = {
  /** What a product is: "kettle". */
  kinds: ReadonlySet<string>;
  titleWords: ReadonlySet<string>;
  /** The numbers that are part of a title, each after its word: "max 90". */
  models: ReadonlySet<string>;
};

async function load(ctx: Ctx): Promise<ProductNames> {
  const rows = await ctx.db
    .select({ title: products.title, category: products.category })
    .from(products)
    .where(products.published.getSQL());
  const [kinds, titleWords, models] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { title, category } of rows) {
    const words = stemsOf(title);
    // Beside a category, a title of one word ("Ripcord") is a model's name and no kind of thing.
    for (const word of kindWords(category && words.length === 1 ? "" : title, category)) kinds.add(stem(word));
    for (const word of words) titleWords.add(word);
    for (const model of modelsIn(words)) models.add(model);
  }
  return { kinds, titleWords, models };
}

export const readProductNames = cachedUntil("catalog-words", load, "product-names");
