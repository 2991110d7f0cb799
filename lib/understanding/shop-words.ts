import { sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { readVocabulary } from "@/lib/commerce/catalog/queries/vocabulary";
import { discountsSetting, shippingSetting, taxSetting } from "@/lib/core/settings/orders";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { languagesAmong } from "@/lib/platform/languages/locale";
import { mapPaced } from "@/lib/platform/pace";
import { type ShopWords, tokenise } from "@/lib/platform/redaction/tokens";
import { readSetting } from "@/lib/platform/settings/read";

const wordsByVocabulary = new WeakMap<object, Set<string>>();

const keysOf = (text: string): string[] => tokenise(text).map(({ key }) => key);

/** Every word that names a product, and each SKU whole. It is read again whenever the catalogue's vocabulary is. */
async function readCatalogWords(ctx: Ctx): Promise<ReadonlySet<string>> {
  const vocabulary = await readVocabulary(ctx);
  const cached = wordsByVocabulary.get(vocabulary);
  if (cached) return cached;
  const rows = await ctx.db.execute<{ word: string; whole: boolean }>(sql`
    select distinct string_to_table(phrase, ' ') as word, false as whole from (
      select concat_ws(' ', title, brand, category, array_to_string(option_names, ' ')) from ${products}
      union all select array_to_string(options, ' ') from ${variants}
    ) as phrases (phrase)
    union all select lower(sku), true from ${variants}`);
  const words = new Set<string>();
  await mapPaced(rows, ({ word, whole }) => {
    for (const key of whole ? [word] : keysOf(word)) words.add(key);
  });
  wordsByVocabulary.set(vocabulary, words);
  return words;
}

/** What the shop calls itself, its products, its ways to ship, its tax and its discounts. None of it is personal. */
export async function readShopWords(ctx: Ctx): Promise<ShopWords> {
  const [catalog, shop, { methods }, tax, { codes }] = await Promise.all([
    readCatalogWords(ctx),
    readSetting(ctx, shopSetting),
    readSetting(ctx, shippingSetting),
    readSetting(ctx, taxSetting),
    readSetting(ctx, discountsSetting),
  ]);
  const named = new Set([
    ...[shop.name, tax.label, ...methods.map(({ name }) => name)].flatMap(keysOf),
    ...codes.map(({ code }) => code.toLowerCase()),
  ]);
  return { has: (word) => catalog.has(word) || named.has(word), languages: languagesAmong(shop.languages) };
}
