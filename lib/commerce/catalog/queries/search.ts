import { sql } from "drizzle-orm";
import { byMeaning, encodePhrase, readMeaning } from "@/lib/commerce/catalog/search/by-meaning";
import { byEveryWord, byKind, byOtherName, bySku } from "@/lib/commerce/catalog/search/by-text";
import { type Phrase, readPhrase } from "@/lib/commerce/catalog/search/phrase";
import { type Ranking, rank } from "@/lib/commerce/catalog/search/rank";
import { respell } from "@/lib/commerce/catalog/search/respell";
import { searchWords } from "@/lib/commerce/catalog/search/words";
import type { ProductCard, ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { readCurrency } from "./currency";

export type SearchResult = {
  items: ProductCard[];
  more: boolean;
  /** `close` means that the shop has nothing by these words, and the items are the nearest that it has. */
  match: "exact" | "respelled" | "close";
  /** The words that were searched for, if the buyer's were put right. */
  respelled: string | null;
};

type Attempt = Pick<SearchResult, "match" | "respelled"> & { ranking: Ranking | null };

const MAX_WORDS = 40;
const UNFILTERED: ProductSearch = { options: [], exclusions: [], sort: "relevance", offset: 0, limit: 1 };

function isFiltered({ category, brand, options, exclusions, minPriceMinor, maxPriceMinor }: ProductSearch): boolean {
  return [category, brand, ...options, ...exclusions, minPriceMinor, maxPriceMinor].some((part) => part !== undefined);
}

function wordsOf(text: string): string[] {
  return searchWords(text).slice(0, MAX_WORDS);
}

async function respelt(ctx: Ctx, typed: string[]): Promise<{ phrase: Phrase; respelled: string | null }> {
  const phrase = readPhrase(await respell(ctx, typed));
  return { phrase, respelled: phrase.sense === readPhrase(typed).sense ? null : phrase.sense };
}

/** Ways to find what was asked for, the most literal first. Each is worked out only if those before it found nothing. */
async function* attempts(ctx: Ctx, text: string): AsyncGenerator<Attempt> {
  const typed = wordsOf(text);
  const asked = readPhrase(typed);
  if (asked.words.length === 0)
    return yield { ranking: { tiers: [sql`true`], scores: [] }, match: "exact", respelled: null };
  yield { ranking: bySku(text.trim()), match: "exact", respelled: null };
  if (!asked.isPurpose) yield { ranking: byEveryWord(asked), match: "exact", respelled: null };

  const { phrase, respelled } = await respelt(ctx, typed);
  const match = respelled ? "respelled" : "exact";
  if (phrase.isPurpose) return yield { ranking: byMeaning(phrase, await readMeaning(ctx, phrase)), match, respelled };
  if (respelled) yield { ranking: byEveryWord(phrase), match, respelled };

  const meaning = await readMeaning(ctx, phrase);
  if (!meaning.unrelated) yield { ranking: byKind(phrase), match: "close", respelled };
  if (!meaning.unrelated || phrase.words.length === 1)
    yield { ranking: byOtherName(phrase), match: "close", respelled };
  if (meaning.near.length > 0) yield { ranking: byMeaning(phrase, meaning), match: "close", respelled };
}

export async function searchProducts(ctx: Ctx, search: ProductSearch): Promise<SearchResult> {
  const end = search.offset + search.limit;
  for await (const { ranking, ...how } of attempts(ctx, search.text ?? "")) {
    if (!ranking) continue;
    const found = await rank(ctx, search, ranking, end + 1);
    if (found.length > 0) {
      const currency = await readCurrency(ctx);
      return {
        items: found.slice(search.offset, end).map((card) => ({ ...card, currency })),
        more: found.length > end,
        ...how,
      };
    }
    // The shop has the thing, but not in that colour or at that price. A looser reading would only find other things.
    if (isFiltered(search) && (await rank(ctx, UNFILTERED, ranking, 1)).length > 0)
      return { items: [], more: false, ...how };
  }
  return { items: [], more: false, match: "exact", respelled: null };
}

/** Call it before the transaction that will search for `text`, so that the search does not wait for the encoder. */
export async function prepareSearch(app: Ctx, text: string): Promise<void> {
  const typed = wordsOf(text);
  if (readPhrase(typed).words.length > 0) await encodePhrase(app, (await respelt(app, typed)).phrase);
}
