import { and, eq, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import type { ArticleFields } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { encode, encoderStatus } from "@/lib/platform/models/encoder";

export const ARTICLE_VECTORS_CHORE = "article-vectors";

type Vectors = Pick<typeof articles.$inferInsert, "vectors" | "encoderVersion">;

export async function vectorsOf(app: Ctx, { title, questions, body }: ArticleFields): Promise<Vectors> {
  const status = await encoderStatus(app);
  const encoded = await encode(app, [title, ...questions, body]);
  if (!status.ready || !encoded) return { vectors: null, encoderVersion: null };
  return { vectors: encoded.flatMap((vector) => [...vector]), encoderVersion: status.version };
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
