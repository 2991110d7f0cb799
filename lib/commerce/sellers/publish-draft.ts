import { eq } from "drizzle-orm";
import { productDrafts } from "@/drizzle/schema/sellers";
import { saveProduct } from "@/lib/commerce/catalog/save-product";
import { readProductPhotoContract } from "@/lib/core/contracts/sellers";
import type { DraftOption } from "@/lib/core/vocabulary/drafts";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";

export type Listing = {
  draftId: string;
  sellerId: string;
  sample: boolean;
  brand: string;
  title: string;
  description: string;
  priceMinor: number;
  stock: number;
  options: DraftOption[];
  photoId: string;
};

/** The caller holds the seller's and the draft's locks. There is one variant for each combination of options. */
export async function publishDraft(tx: Tx, listing: Listing): Promise<string> {
  const { draftId, sellerId, sample, brand, title, description, priceMinor, stock, options, photoId } = listing;
  const combinations = options.reduce<string[][]>(
    (all, { values }) => all.flatMap((each) => values.map((value) => [...each, value])),
    [[]],
  );
  const saved = await saveProduct(tx, {
    ...{ sellerId, sample, brand, title, description },
    imageUrl: photoId ? readProductPhotoContract.path.replace("{id}", draftId) : null,
    optionNames: options.map(({ name }) => name),
    variants: combinations.map((values) => ({ options: values, priceMinor, stock })),
  });
  if (!saved.ok) throw new Error(`A finished draft was refused by the catalogue: ${saved.code}`);
  const { productId } = saved.value;
  await tx.db.update(productDrafts).set({ productId, updatedAt: tx.now() }).where(eq(productDrafts.id, draftId));
  publish(tx, "sellers");
  return productId;
}
