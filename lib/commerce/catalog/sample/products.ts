import { eq } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { planChange } from "@/lib/commerce/catalog/plan-change";
import { deleteProducts, indexInItsLanguage, writeChanges } from "@/lib/commerce/catalog/write-changes";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { CLOTHING } from "./clothing";
import { HOME } from "./home";
import { KITCHEN } from "./kitchen";
import { OUTDOOR } from "./outdoor";
import { withVariants } from "./sample-product";

const SAMPLES = Object.entries({ kitchen: KITCHEN, clothing: CLOTHING, outdoor: OUTDOOR, home: HOME }).flatMap(
  ([department, samples]) => samples.map((sample) => ({ ...sample, tags: [...(sample.tags ?? []), department] })),
);
const IS_SAMPLE = eq(products.sample, true);

/** Does nothing if they are there already. */
export function addSampleProducts(ctx: Ctx): Promise<void> {
  return transact(ctx, async (tx) => {
    if ((await tx.db.$count(products, IS_SAMPLE)) > 0) return;
    const changes = SAMPLES.map((sample) => {
      const draft = { ...withVariants(sample), handle: `sample-${sample.sku.toLowerCase()}`, sample: true };
      return planChange(tx, draft, null, { overwriteStock: true, complete: true });
    });
    await writeChanges(tx, changes);
  });
}

export function removeSampleProducts(ctx: Ctx): Promise<void> {
  return transact(ctx, async (tx) => {
    await deleteProducts(tx, IS_SAMPLE);
    await indexInItsLanguage(tx);
  });
}
