import { sql } from "drizzle-orm";
import { byEveryWord } from "@/lib/commerce/catalog/search/by-text";
import { readPhrase } from "@/lib/commerce/catalog/search/phrase";
import { rank } from "@/lib/commerce/catalog/search/rank";
import type { ProductCard, ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { readCurrency } from "./currency";

export async function searchProducts(
  ctx: Ctx,
  search: ProductSearch,
): Promise<{ items: ProductCard[]; more: boolean }> {
  const end = search.offset + search.limit;
  const phrase = readPhrase(search.text ?? "");
  const ranking = phrase.words.length > 0 ? byEveryWord(phrase) : { tiers: [sql`true`], scores: [] };
  const found = await rank(ctx, search, ranking, end + 1);
  const currency = await readCurrency(ctx);
  return { items: found.slice(search.offset, end).map((card) => ({ ...card, currency })), more: found.length > end };
}
