import { sql } from "drizzle-orm";
import { byMeaning, readMeaning } from "@/lib/commerce/catalog/search/by-meaning";
import { byLikeness, byNeed, fitTo, isPresent, weighNeed } from "@/lib/commerce/catalog/search/by-need";
import { byEveryWord, byKind, byOtherName, bySku } from "@/lib/commerce/catalog/search/by-text";
import { variantFilters } from "@/lib/commerce/catalog/search/filters";
import { type Phrase, readPhrase } from "@/lib/commerce/catalog/search/phrase";
import { type Ranking, rank } from "@/lib/commerce/catalog/search/rank";
import { respell } from "@/lib/commerce/catalog/search/respell";
import { searchWords } from "@/lib/commerce/catalog/search/search-words";
import type { ProductCard, ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import { readCurrency } from "./currency";
import { readProducts } from "./products";

export type SearchResult = {
  items: ProductCard[];
  more: boolean;
  /** `close` means that the shop has nothing by these words, and the items are the nearest that it has. */
  match: "exact" | "respelled" | "close";
  /** The words that were searched for, if the buyer's were put right. */
  respelled: string | null;
};

type Attempt = Pick<SearchResult, "match" | "respelled"> & {
  ranking: Ranking | null /** If filters leave nothing of it, the next may still be tried. */;
  isLoose?: boolean;
};

const MAX_WORDS = 40;
const UNFILTERED: ProductSearch = { options: [], exclusions: [], sort: "relevance", offset: 0, limit: 1 };

/** Cosines. Below this, what a need finds is shown as only the closest. */
const SURE_NEED = 0.28;
/** A few words for a purpose must be nearer than a story, and so must a story where the thing that it names is not sold. */
const PURPOSE = { floor: 0.44, behindBest: 0.1 };
const NEED_INSTEAD = { floor: 0.36, behindBest: 0.1 };

function isFiltered(search: ProductSearch): boolean {
  return search.category !== undefined || search.brand !== undefined || variantFilters(search).length > 0;
}

function wordsOf(text: string): string[] {
  return searchWords(text).slice(0, MAX_WORDS);
}

async function respelt(ctx: Ctx, typed: string[]): Promise<{ phrase: Phrase; respelled: string | null }> {
  const phrase = readPhrase(await respell(ctx, typed));
  return { phrase, respelled: phrase.sense === readPhrase(typed).sense ? null : phrase.sense };
}

/** Ways to find what was asked for, the most literal first. Each is worked out only if those before it found nothing. */
async function* attemptsByWords(ctx: Ctx, text: string): AsyncGenerator<Attempt> {
  const typed = wordsOf(text);
  const asked = readPhrase(typed);
  if (asked.words.length === 0)
    return yield { ranking: { tiers: [sql`true`], scores: [] }, match: "exact", respelled: null };
  yield { ranking: bySku(text.trim()), match: "exact", respelled: null };
  yield { ranking: byEveryWord(asked), match: "exact", respelled: null };

  const { phrase, respelled } = await respelt(ctx, typed);
  const match = respelled ? "respelled" : "exact";
  if (respelled) yield { ranking: byEveryWord(phrase), match, respelled };

  const meaning = await readMeaning(ctx, phrase);
  if (!meaning.unrelated) yield { ranking: byKind(phrase), match: "close", respelled };
  if (!meaning.unrelated || phrase.words.length === 1)
    yield { ranking: byOtherName(phrase), match: "close", respelled };
  if (meaning.near.length > 0) yield { ranking: byMeaning(phrase, meaning), match: "close", respelled };
}

async function* attempts(ctx: Ctx, search: ProductSearch, named: string[]): AsyncGenerator<Attempt> {
  const [like] = await readProducts(ctx, search.like ? [search.like] : []);
  if (like) return yield { ranking: await byLikeness(ctx, like), match: "exact", respelled: null };
  const isPurpose = named.length === 0 && readPhrase(wordsOf(search.text ?? "")).isPurpose;
  const story = search.need ?? (isPurpose ? search.text : undefined);
  const need = story ? await weighNeed(ctx, story) : null;
  if (need && (!search.text || isPurpose)) {
    const isVague = (need.near[0]?.score ?? 1) < SURE_NEED && !isPresent(need);
    const ranking = search.need || isPresent(need) ? byNeed(need) : byNeed(need, PURPOSE);
    yield { ranking, match: isVague ? "close" : "exact", respelled: null, isLoose: isPresent(need) };
    // Any of the shop's things may do for a present.
    if (isPresent(need))
      yield { ranking: { tiers: [sql`true`], scores: [fitTo(need)] }, match: "exact", respelled: null };
    return;
  }
  const first = named.length > 0 ? [sql`p.id = any(${sql.param(named)}::text[])`] : [];
  for await (const { ranking, ...how } of attemptsByWords(ctx, search.text ?? "")) {
    if (!ranking) continue;
    const scores = need ? [fitTo(need), ...ranking.scores] : ranking.scores;
    yield { ...how, ranking: { tiers: [...first, ...ranking.tiers], scores } };
  }
  if (first.length > 0) yield { ranking: { tiers: first, scores: [] }, match: "exact", respelled: null };
  if (need?.near[0]) yield { ranking: byNeed(need, NEED_INSTEAD), match: "close", respelled: null };
}

/** The products that the text has `named` outright, by title or SKU, come first. */
export async function searchProducts(ctx: Ctx, search: ProductSearch, named: string[] = []): Promise<SearchResult> {
  const end = search.offset + search.limit;
  for await (const { ranking, isLoose, ...how } of attempts(ctx, search, named)) {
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
    if (!isLoose && isFiltered({ ...search, exclusions: [] }) && (await rank(ctx, UNFILTERED, ranking, 1)).length > 0)
      return { items: [], more: false, ...how };
  }
  return { items: [], more: false, match: "exact", respelled: null };
}
