import { createHash } from "node:crypto";
import { and, eq, not, notInArray, type SQL, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { LIMITS } from "@/lib/core/limits";
import { wake } from "@/lib/platform/chore";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import type { Section } from "./policy-sections";
import { ARTICLE_VECTORS_CHORE } from "./vectors";

export type PolicySection = Section & { policyId: string };

function idOf(storeKey: string, { policyId, title }: PolicySection): string {
  return `art_${createHash("sha256").update(`${storeKey}\n${policyId}\n${title}`).digest("hex").slice(0, 20)}`;
}

/**
 * Keeps an article for each section, and none for a section that is gone. What staff have added to one stays with it,
 * except translations of terms that have changed. Returns how many sections found no room.
 */
export async function mirrorArticles(tx: Tx, storeKey: string, sections: PolicySection[]): Promise<number> {
  const byId = new Map(sections.map((section) => [idOf(storeKey, section), section]));
  const others = await tx.db.$count(articles, and(not(articles.mirrored), notInArray(articles.id, [...byId.keys()])));
  const kept = [...byId].slice(0, Math.max(0, LIMITS.articles - others));
  const rows = kept.map(([id, { title, body }]) => ({
    ...{ id, title, body, questions: [], published: true, sample: false, mirrored: true },
    ...{ version: 1, updatedAt: tx.now() },
  }));
  const isGone = notInArray(
    articles.id,
    rows.map(({ id }) => id),
  );
  const removed = await tx.db.delete(articles).where(and(articles.mirrored, isGone)).returning({ id: articles.id });
  const written =
    rows.length === 0
      ? []
      : await tx.db
          .insert(articles)
          .values(rows)
          .onConflictDoUpdate({
            target: articles.id,
            set: {
              ...{ title: sql`excluded.title`, body: sql`excluded.body`, vectors: null, encoderVersion: null },
              translations: sql`case when ${articles.body} = excluded.body then ${articles.translations} else '[]' end`,
              ...{ mirrored: true, published: sql`${articles.published} or not ${articles.mirrored}` },
              ...{ version: sql`${articles.version} + 1`, updatedAt: tx.now() },
            },
            setWhere: sql`${articles.body} <> excluded.body or not ${articles.mirrored}`,
          })
          .returning({ id: articles.id });
  if (written.length > 0) wake(tx, ARTICLE_VECTORS_CHORE);
  if (written.length + removed.length > 0) publish(tx, "articles");
  return byId.size - kept.length;
}

async function flag(tx: Tx, where: SQL | undefined, flags: Partial<typeof articles.$inferInsert>): Promise<void> {
  const flagged = await tx.db
    .update(articles)
    .set({ ...flags, version: sql`${articles.version} + 1` })
    .where(where)
    .returning({ id: articles.id });
  if (flagged.length > 0) publish(tx, "articles");
}

/** They speak of another shop than the one that is connected. */
export function setSampleArticlesAside(tx: Tx): Promise<void> {
  return flag(tx, and(articles.sample, articles.published), { published: false, setAside: true });
}

/** The store's articles stay as unpublished ones of our own. */
export async function releaseArticles(tx: Tx): Promise<void> {
  await flag(tx, eq(articles.mirrored, true), { published: false, mirrored: false });
  await flag(tx, eq(articles.setAside, true), { published: true, setAside: false });
}
