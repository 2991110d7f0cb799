import { and, eq, not, type SQL, sql } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import type { Ctx, Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { batchesOf } from "./write-changes";

/** A product's row is costly to rewrite, for its search indexes, and one statement has a time limit. */
const PRODUCTS_PER_STATEMENT = 2000;

const OWN_AND_PUBLISHED = and(products.published, not(products.mirrored));

type Flags = Partial<Pick<typeof products.$inferInsert, "published" | "setAside" | "mirrored" | "url">>;

/** No search term depends on these, so the products are not read and written whole. Returns their ids. */
export async function flagProducts(tx: Tx, where: SQL | undefined, flags: Flags): Promise<string[]> {
  const locked = await tx.db
    .select({ id: products.id })
    .from(products)
    .where(where)
    .orderBy(products.id)
    .for("no key update");
  const ids = locked.map(({ id }) => id);
  for (const batch of batchesOf(ids, PRODUCTS_PER_STATEMENT))
    await tx.db
      .update(products)
      .set({ ...flags, updatedAt: tx.now() })
      .where(sql`${products.id} = any(${sql.param(batch)})`);
  if (ids.length > 0) publish(tx, "catalog", "catalog-words");
  return ids;
}

export function countOwnPublished(ctx: Ctx): Promise<number> {
  return ctx.db.$count(products, OWN_AND_PUBLISHED);
}

/** Unpublishes the built-in products, for as long as a store is connected. Returns how many. */
export async function setOwnProductsAside(tx: Tx): Promise<number> {
  return (await flagProducts(tx, OWN_AND_PUBLISHED, { published: false, setAside: true })).length;
}

/** The store's products stay as unpublished ones of our own. Returns how many built-in ones were published again. */
export async function releaseProducts(tx: Tx, { republish }: { republish: boolean }): Promise<number> {
  await flagProducts(tx, eq(products.mirrored, true), {
    published: false,
    setAside: false,
    mirrored: false,
    url: null,
  });
  const released = await flagProducts(tx, eq(products.setAside, true), { published: republish, setAside: false });
  return republish ? released.length : 0;
}
