import { articles } from "@/drizzle/schema/articles";
import type { Page } from "@/lib/core/contracts/contract";
import type { Article } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";

const { id, title, body, questions, translations, published, sample, mirrored, version, updatedAt } = articles;

/** Everything but the vectors. */
export const ARTICLE_COLUMNS = {
  id,
  title,
  body,
  questions,
  translations,
  published,
  sample,
  mirrored,
  version,
  updatedAt,
};

export function toArticle(row: Omit<Article, "updatedAt"> & { updatedAt: Date }): Article {
  return { ...row, updatedAt: row.updatedAt.toISOString() };
}

export async function listArticles(
  ctx: Ctx,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<Article>> {
  const rows = await ctx.db
    .select(ARTICLE_COLUMNS)
    .from(articles)
    .where(pastCursor(cursor, "asc", [title, "text"], [id, "text"]))
    .orderBy(title, id)
    .limit(limit + 1);
  return toPage(rows.map(toArticle), limit, (article) => [article.title, article.id]);
}
