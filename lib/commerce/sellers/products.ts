import { and, eq, inArray, type SQL } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { readStoredProducts } from "@/lib/commerce/catalog/stored-product";
import { writeChanges } from "@/lib/commerce/catalog/write-changes";
import type { Tx } from "@/lib/platform/context";
import type { Seller } from "./seller";

async function setPublished(tx: Tx, whose: SQL | undefined, published: boolean): Promise<string[]> {
  const where = and(whose, eq(products.published, !published));
  const locked = await tx.db
    .select({ id: products.id })
    .from(products)
    .where(where)
    .orderBy(products.id)
    .for("no key update");
  if (locked.length === 0) return [];
  const found = await readStoredProducts(tx, where, locked.length);
  await writeChanges(
    tx,
    found.map((before) => ({ before, after: { ...before, published }, productDiffers: true, variants: [] })),
  );
  return found.map(({ productId }) => productId);
}

/** Takes a seller's products off sale, and returns those that were on it. */
export function withdrawProducts(tx: Tx, sellerId: string): Promise<string[]> {
  return setPublished(tx, eq(products.sellerId, sellerId), false);
}

export async function restoreProducts(tx: Tx, { id, withdrawnProductIds }: Seller): Promise<void> {
  await setPublished(tx, and(eq(products.sellerId, id), inArray(products.id, withdrawnProductIds)), true);
}
