import { sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { readVocabulary } from "@/lib/commerce/catalog/queries/vocabulary";
import type { Ctx } from "@/lib/platform/context";
import { tokenise } from "@/lib/platform/redaction/tokens";

const wordsByVocabulary = new WeakMap<object, Set<string>>();

/** Every word that names a product. It is read again whenever the catalogue's vocabulary is. */
export async function readShopWords(ctx: Ctx): Promise<ReadonlySet<string>> {
  const vocabulary = await readVocabulary(ctx);
  const cached = wordsByVocabulary.get(vocabulary);
  if (cached) return cached;
  const rows = await ctx.db.execute<{ word: string }>(sql`
    select distinct string_to_table(phrase, ' ') as word from (
      select concat_ws(' ', title, brand, category) from ${products}
      union all select array_to_string(options, ' ') from ${variants}
    ) as phrases (phrase)`);
  const words = new Set(rows.flatMap(({ word }) => tokenise(word).map(({ key }) => key)));
  wordsByVocabulary.set(vocabulary, words);
  return words;
}
