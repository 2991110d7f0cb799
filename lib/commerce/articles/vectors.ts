import { and, eq, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import type { ArticleFields, ArticleText } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { encoderKnows, encoderStatus, encodeToKeep } from "@/lib/platform/models/encoder";
import { DIMENSIONS } from "@/lib/platform/models/encoder-files";

export const ARTICLE_VECTORS_CHORE = "article-vectors";

type Vectors = Pick<typeof articles.$inferInsert, "vectors" | "encoderVersion">;

type Texts = ArticleText & Pick<ArticleFields, "translations">;

export function passagesOf({ title, questions, body }: ArticleText): string[] {
  return [title, ...questions, body];
}

/** Those that have vectors, in the order in which they are stored. Nothing says which language the original is in. */
function encodedTexts(ctx: Ctx, article: Texts): ArticleText[] {
  return [article, ...(article.translations ?? []).filter(({ language }) => encoderKnows(ctx, language))];
}

export async function vectorsOf(app: Ctx, article: Texts): Promise<Vectors> {
  const status = await encoderStatus(app);
  const encoded = await encodeToKeep(app, encodedTexts(app, article).flatMap(passagesOf));
  if (!status.ready || !encoded) return { vectors: null, encoderVersion: null };
  return { vectors: encoded.flatMap((vector) => [...vector]), encoderVersion: status.version };
}

/** The stored vectors of `text`, which is the article itself or one of its translations. */
export function storedVectors(ctx: Ctx, article: Texts & Vectors, text: ArticleText): Float32Array[] {
  const owners = encodedTexts(ctx, article).flatMap((each) => passagesOf(each).map(() => each));
  const { vectors } = article;
  return owners.flatMap((owner, at) =>
    vectors && owner === text ? Float32Array.from(vectors.slice(at * DIMENSIONS, (at + 1) * DIMENSIONS)) : [],
  );
}

/** For articles saved with no encoder, or another one. Until then they are matched by their words. */
export async function encodeStaleArticles(app: Ctx): Promise<void> {
  const status = await encoderStatus(app);
  if (!status.ready) return;
  const stale = await app.db
    .select()
    .from(articles)
    .where(sql`${articles.encoderVersion} is distinct from ${status.version}`);
  for (const article of stale) {
    if (app.stopping.aborted) return;
    await app.db
      .update(articles)
      .set(await vectorsOf(app, article))
      .where(and(eq(articles.id, article.id), eq(articles.version, article.version)));
  }
}
