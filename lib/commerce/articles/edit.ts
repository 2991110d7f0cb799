import { and, eq } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { DONE } from "@/lib/core/contracts/contract";
import { conflictsIn, differencesIn, type Expected, refuseConflicts } from "@/lib/core/edits";
import { LIMITS } from "@/lib/core/limits";
import { ok, present, type Refusal, type Result, refuse } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Article, ArticleFields, ArticleTranslation } from "@/lib/core/vocabulary/articles";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { ARTICLE_COLUMNS, toArticle } from "./queries/list";
import { vectorsOf } from "./vectors";

export const NO_SUCH_ARTICLE = refuse("not_found", "article_not_found", "There is no such article.");

const MIRRORED = refuse(
  "conflict",
  "article_mirrored",
  "This comes from one of the store's policies, so change it there. Here you can add questions and translations to it, or unpublish it.",
);

/** Null where there is no such article. */
export async function translationsOf(ctx: Ctx, id: string): Promise<ArticleTranslation[] | null> {
  const [row] = await ctx.db.select({ translations: articles.translations }).from(articles).where(eq(articles.id, id));
  return row?.translations ?? null;
}

/** One that an article has can stay when the shop drops its language. */
async function refuseUnserved(
  ctx: Ctx,
  wanted: ArticleTranslation[] = [],
  held: ArticleTranslation[] = [],
): Promise<Refusal | null> {
  const { languages } = await readFreshSetting(ctx, shopSetting);
  const allowed = [...languages, ...held.map(({ language }) => language)];
  const at = wanted.findIndex(({ language }) => !allowed.includes(language));
  if (at < 0) return null;
  const detail = `“${wanted[at]?.language}” is not one of the shop's languages`;
  return {
    ...refuse("invalid", "language_not_served", `${detail}.`),
    errors: [{ pointer: `#/translations/${at}/language`, detail }],
  };
}

export async function addArticle(app: Ctx, staff: Staff, fields: ArticleFields): Promise<Result<Article>> {
  if ((await app.db.$count(articles)) >= LIMITS.articles) {
    return refuse("conflict", "too_many_articles", `A shop can have at most ${LIMITS.articles} articles.`);
  }
  const unserved = await refuseUnserved(app, fields.translations);
  if (unserved) return unserved;
  const vectors = await vectorsOf(app, fields);
  return transact(app, async (tx) => {
    const id = tx.newId("art");
    const [row] = await tx.db
      .insert(articles)
      .values({ ...fields, ...vectors, id, sample: false, version: 1, updatedAt: tx.now() })
      .returning(ARTICLE_COLUMNS);
    await audit(tx, staff, "articles.add", id, { title: fields.title });
    publish(tx, "articles");
    return ok(toArticle(present(row, "the new article")));
  });
}

/** An edited sample article becomes the shop's own, so removing the sample data keeps it. */
export async function changeArticle(
  app: Ctx,
  staff: Staff,
  id: string,
  { version, ...given }: ArticleFields & { version: number },
): Promise<Result<Article>> {
  const held = await translationsOf(app, id);
  if (!held) return NO_SUCH_ARTICLE;
  const fields = { ...given, translations: given.translations ?? held };
  const unserved = await refuseUnserved(app, fields.translations, held);
  if (unserved) return unserved;
  const vectors = await vectorsOf(app, fields);
  return transact(app, async (tx) => {
    const [current] = await tx.db.select(ARTICLE_COLUMNS).from(articles).where(eq(articles.id, id));
    if (!current) return NO_SUCH_ARTICLE;
    const isReworded = fields.title !== current.title || fields.body !== current.body;
    if (current.mirrored && isReworded && version === current.version) return MIRRORED;
    const [row] = await tx.db
      .update(articles)
      .set({ ...fields, ...vectors, sample: false, setAside: false, version: current.version + 1, updatedAt: tx.now() })
      .where(and(eq(articles.id, id), eq(articles.version, version)))
      .returning(ARTICLE_COLUMNS);
    if (!row) {
      return refuse(
        "conflict",
        "article_changed",
        "Someone else has changed this article. Copy your text and open it again.",
      );
    }
    const changes = differencesIn(current, { published: fields.published });
    await audit(tx, staff, "articles.change", id, { title: fields.title, changes });
    publish(tx, "articles");
    return ok(toArticle(row));
  });
}

/** Changes the given fields and keeps the rest. */
export async function editArticle(
  app: Ctx,
  staff: Staff,
  id: string,
  edit: Partial<ArticleFields> & { expected?: Expected },
): Promise<Result<Article>> {
  const { expected, ...changes } = edit;
  const [current] = await app.db.select(ARTICLE_COLUMNS).from(articles).where(eq(articles.id, id));
  if (!current) return NO_SUCH_ARTICLE;
  const conflict = refuseConflicts(conflictsIn(current, changes, expected));
  if (conflict) return conflict;
  const { title, body, questions, published, version } = current;
  const changed = await changeArticle(app, staff, id, { title, body, questions, published, version, ...changes });
  // No lock is held while the text is encoded, so another edit may have come first. Each round lets one through.
  return !changed.ok && changed.code === "article_changed" ? editArticle(app, staff, id, edit) : changed;
}

export function deleteArticle(app: Ctx, staff: Staff, id: string): Promise<Result<typeof DONE>> {
  return transact(app, async (tx) => {
    if ((await tx.db.$count(articles, and(eq(articles.id, id), articles.mirrored))) > 0) return MIRRORED;
    const [row] = await tx.db.delete(articles).where(eq(articles.id, id)).returning({ title: articles.title });
    if (!row) return NO_SUCH_ARTICLE;
    await audit(tx, staff, "articles.delete", id, row);
    publish(tx, "articles");
    return ok(DONE);
  });
}
