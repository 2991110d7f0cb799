import { and, eq, inArray, not, or } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { flagProducts } from "@/lib/commerce/catalog/set-aside";
import { storeSetting } from "@/lib/core/settings/store";
import type { Tx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";
import type { Seller } from "./seller";

/** Takes a seller's products off sale, and returns those that were on it, or would be but for a connected store. */
export function withdrawProducts(tx: Tx, sellerId: string): Promise<string[]> {
  const offered = and(eq(products.sellerId, sellerId), or(products.published, products.setAside));
  return flagProducts(tx, offered, { published: false, setAside: false });
}

/** While a store is connected, they wait with the other built-in products. */
export async function restoreProducts(tx: Tx, { id, withdrawnProductIds }: Seller): Promise<void> {
  const { connection } = await readFreshSetting(tx, storeSetting);
  const withdrawn = and(eq(products.sellerId, id), inArray(products.id, withdrawnProductIds), not(products.published));
  await flagProducts(tx, withdrawn, connection ? { setAside: true } : { published: true });
}
