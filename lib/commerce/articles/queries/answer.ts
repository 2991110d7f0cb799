import { byPolicy } from "@/lib/commerce/articles/by-policy";
import { bestMatch, bySubject, type Match } from "@/lib/commerce/articles/match";
import { readSources } from "@/lib/commerce/articles/sources";
import { partsOf, stemsOf } from "@/lib/commerce/articles/stems";
import { WORDS } from "@/lib/commerce/articles/words";
import type { StoreAnswer } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { encode } from "@/lib/platform/models/encoder";
import { questionKey } from "./listed";

const MAX_ANSWERS = 2;
const MAX_PARTS = 3;

/**
 * The article that lists the question. Otherwise the best answer, and a second if it asks two things ("shipping and
 * returns"). None if nothing fits.
 */
export async function answerStoreQuestion(ctx: Ctx, question: string): Promise<StoreAnswer[]> {
  const parts = partsOf(question);
  // A condition or a reason can drown out what is asked.
  const mainClause = question.replace(WORDS.aside.pattern(), " ");
  const texts = [
    question,
    ...(parts.length > 1 ? parts.slice(0, MAX_PARTS) : mainClause === question ? [] : [mainClause]),
  ];
  const [sources, stems, vectors] = await Promise.all([readSources(ctx), stemsOf(ctx, texts), encode(ctx, texts)]);
  const listed = texts.map(questionKey).map((key) => sources.find((source) => source.listed.includes(key)));
  const [whole, ...ofParts] = listed.map((source, at) =>
    source ? { source, score: 1 } : bestMatch({ stems: stems[at] ?? [], vector: vectors?.[at] }, sources),
  );
  const inOrderAsked = listed[0] ? [] : distinct(ofParts);
  const nearest = inOrderAsked.length > 1 || !whole ? inOrderAsked.slice(0, MAX_ANSWERS) : [whole];
  const asked = { stems: stems[0] ?? [], vector: vectors?.[0] };
  const named = nearest.length > 0 ? nearest : bySubject(asked, sources);
  const matches = named.length > 0 ? named : await byPolicy(ctx, asked, sources);
  return Promise.all(
    matches.map(async ({ source: { source, answer }, score }) => ({
      source,
      text: await answer(ctx, question),
      match: Math.round(score * 100) / 100,
    })),
  );
}

function distinct(matches: readonly (Match | undefined)[]): Match[] {
  return [...new Map(matches.flatMap((match) => (match ? [[match.source, match] as const] : []))).values()];
}
