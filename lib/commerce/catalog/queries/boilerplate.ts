import { and, ne } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import type { Ctx } from "@/lib/platform/context";
import { statement } from "@/lib/platform/db/statement";

const COMPARED = 4;

const selectOthers = statement<{ productId: string }>()((db, slot) =>
  db
    .select({ description: products.description })
    .from(products)
    .where(and(products.published, ne(products.id, slot("productId"))))
    .orderBy(products.sequence)
    .limit(COMPARED),
);

/** Leaves out the sentences that a shop pastes into every description, judged by a few other products. */
export async function withoutBoilerplate(ctx: Ctx, productId: string, sentences: string[]): Promise<string[]> {
  const others = await selectOthers(ctx.db, { productId });
  return sentences.filter(
    (sentence) => others.filter(({ description }) => description.includes(sentence)).length < COMPARED - 1,
  );
}
