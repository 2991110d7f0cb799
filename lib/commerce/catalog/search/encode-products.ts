import { setTimeout as rest } from "node:timers/promises";
import { and, eq, gte, isNull, ne } from "drizzle-orm";
import { productVectors } from "@/drizzle/schema/catalog";
import type { Ctx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { encode, encoderStatus } from "@/lib/platform/models/encoder";
import { pack } from "./packed-vectors";

export const PRODUCT_VECTORS_CHORE = "product-vectors";

const BATCH = 64;

function waiting(app: Ctx, from: string): Promise<{ productId: string; passage: string }[]> {
  const { productId, passage, vector } = productVectors;
  return app.db
    .select({ productId, passage })
    .from(productVectors)
    .where(and(isNull(vector), gte(productId, from)))
    .orderBy(productId)
    .limit(BATCH);
}

/** Encodes new and changed products. Until then they are found by their words alone. */
export async function encodeProducts(app: Ctx): Promise<void> {
  const status = await encoderStatus(app);
  if (!status.ready) return;
  const checked = app.shared("product-vectors-checked", () => new Set<string>());
  if (!checked.has(status.version)) {
    await app.db
      .update(productVectors)
      .set({ vector: null, encoderVersion: null })
      .where(ne(productVectors.encoderVersion, status.version));
    checked.add(status.version);
  }
  for (let encoded = 0; ; ) {
    // Each replica starts at a random id, so that they seldom encode the same products and need no lease.
    const further = await waiting(app, app.newId("prod"));
    const batch = further.length > 0 ? further : await waiting(app, "");
    if (batch.length === 0) return;
    for (const { productId, passage } of batch) {
      const began = performance.now();
      const [name, whole] = (await encode(app, [passage.split("\n", 1).join(), passage.replace("\n", ". ")])) ?? [];
      if (!name || !whole || app.stopping.aborted) return;
      await app.db
        .update(productVectors)
        .set({ vector: pack(name, whole), encoderVersion: status.version, encodedAt: app.now() })
        .where(and(eq(productVectors.productId, productId), eq(productVectors.passage, passage)));
      // Buyers' messages need the same thread, so a long backlog gets only half of its time.
      if (++encoded > BATCH) await rest(performance.now() - began);
    }
    publish(app, "catalog-vectors");
  }
}
