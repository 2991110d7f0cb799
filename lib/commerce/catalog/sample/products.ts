import { eq } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { planChange } from "@/lib/commerce/catalog/plan-change";
import { deleteProducts, writeChanges } from "@/lib/commerce/catalog/write-changes";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { CLOTHING } from "./clothing";
import { HOME } from "./home";
import { KITCHEN } from "./kitchen";
import { OUTDOOR } from "./outdoor";
import { withVariants } from "./sample-product";

const IS_SAMPLE = eq(products.sample, true);

/** Does nothing if they are there already. */
export function addSampleProducts(ctx: Ctx): Promise<void> {
  return transact(ctx, async (tx) => {
    if ((await tx.db.$count(products, IS_SAMPLE)) > 0) return;
    const changes = [...KITCHEN, ...CLOTHING, ...OUTDOOR, ...HOME].map((sample) => {
      const draft = { ...withVariants(sample), handle: `sample-${sample.sku.toLowerCase()}`, sample: true };
      return planChange(tx, draft, null, { overwriteStock: true, complete: true });
    });
    await writeChanges(tx, changes);
  });
}

export function removeSampleProducts(ctx: Ctx): Promise<void> {
  return transact(ctx, (tx) => deleteProducts(tx, IS_SAMPLE));
}
