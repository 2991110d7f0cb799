import { eq } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { PLAIN_WORDS, refuseMistakes } from "@/lib/core/plain-words";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { type ProductInput, productInputSchema } from "@/lib/core/vocabulary/catalog";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { optionKey, planChange } from "./plan-change";
import { refuseUnderStore, type StoreRefusal } from "./store-guard";
import { readStoredProducts, type StoredProduct } from "./stored-product";
import { writeChanges } from "./write-changes";

export type ProductToSave = ProductInput & {
  /** The product to change. Without it, a new one is made. */
  productId?: string;
  sellerId?: string | null;
  sample?: boolean;
};

/** `variantIds` follow the order of the variants given. */
export type SavedProduct = { productId: string; variantIds: string[] };

export function unknownProduct(): Refusal<"unknown_product"> {
  return refuse("not_found", "unknown_product", "There is no such product.");
}

export async function lockProduct(tx: Tx, productId: string): Promise<StoredProduct | undefined> {
  const thisProduct = eq(products.id, productId);
  await tx.db.select({ id: products.id }).from(products).where(thisProduct).for("no key update");
  return (await readStoredProducts(tx, thisProduct, 1))[0];
}

export function optionFault({ optionNames, variants }: StoredProduct): string | null {
  const offered = variants.filter(({ retired }) => !retired);
  if (offered.some(({ options }) => options.length !== optionNames.length)) {
    return "Each variant needs one value for each of the product's options.";
  }
  const distinct = new Set(offered.map(({ options }) => optionKey(options)));
  return distinct.size < offered.length
    ? "Two variants have the same options, so a buyer could not tell them apart."
    : null;
}

/** Adds a product, or changes one. Variants that are no longer listed are retired. */
export async function saveProduct(
  ctx: Ctx,
  { productId, sellerId, sample, ...input }: ProductToSave,
): Promise<Result<SavedProduct, "invalid_product" | "unknown_product" | StoreRefusal["code"]>> {
  const parsed = productInputSchema.safeParse(input, PLAIN_WORDS);
  if (!parsed.success) return refuseMistakes("invalid_product", parsed.error);
  return transact(ctx, async (tx) => {
    const before = productId === undefined ? null : await lockProduct(tx, productId);
    if (before === undefined) return unknownProduct();
    const change = planChange(tx, { ...parsed.data, sellerId, sample }, before, {
      overwriteStock: true,
      complete: true,
    });
    const refused = await refuseUnderStore(tx, [change]);
    if (refused) return refused;
    const fault = optionFault(change.after);
    if (fault) return refuse("invalid", "invalid_product", fault);
    await writeChanges(tx, [change]);
    const variantIds = change.after.variants.slice(0, input.variants.length).map(({ variantId }) => variantId);
    return ok({ productId: change.after.productId, variantIds });
  });
}
