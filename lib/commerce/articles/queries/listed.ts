import { eq } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { fold } from "@/lib/core/text";
import type { ArticleFields } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { cachedUntil } from "@/lib/platform/live/cached-until";
import { underDraft } from "@/lib/platform/under-draft";

/** Case, accents and punctuation do not tell two questions apart. Numbers do. */
export function questionKey(question: string): string {
  const words = fold(question)
    .replaceAll("'", "")
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join(" ") ?? question.trim();
}

type Listing = Pick<ArticleFields, "questions" | "translations"> & { id?: string };
type Listed = { listings: Listing[]; keys: Set<string> };

export function listedKeys({ questions, translations = [] }: Listing): string[] {
  return [...questions, ...translations.flatMap((each) => each.questions)].map(questionKey);
}

function listedBy(listings: Listing[]): Listed {
  return { listings, keys: new Set(listings.flatMap(listedKeys)) };
}

async function load(ctx: Ctx): Promise<Listed> {
  const { id, questions, translations, published } = articles;
  return listedBy(await ctx.db.select({ id, questions, translations }).from(articles).where(eq(published, true)));
}

const readListed = underDraft("article", cachedUntil("articles", load, "questions"), ({ listings }, draft) =>
  listedBy([...listings.filter(({ id }) => id !== draft.id), ...(draft.published ? [draft] : [])]),
);

export async function isListedQuestion(ctx: Ctx, text: string): Promise<boolean> {
  return (await readListed(ctx)).keys.has(questionKey(text));
}
