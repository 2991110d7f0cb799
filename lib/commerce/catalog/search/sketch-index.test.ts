import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { productVectors } from "@/drizzle/schema/catalog";
import { addSampleProducts } from "@/lib/commerce/catalog/sample/products";
import { openApp } from "@/lib/testing/app";
import { pack } from "./packed-vectors";
import { sketchIndex } from "./sketch-index";

test("among more products than it may return, the sketches give the nearest, on any replica", async () => {
  const app = await openApp({ env: { ENCODER: "off" } });
  await addSampleProducts(app);
  const ids = (await app.db.select().from(productVectors)).map(({ productId }) => productId);
  const [signs = []] = fc.sample(fc.array(fc.constantFrom(-0.05, 0.05), { minLength: 384, maxLength: 384 }), {
    seed: 7,
    numRuns: 1,
  });
  const query = Float32Array.from(signs);
  for (const [place, productId] of ids.entries()) {
    const vector = query.map((value, at) => (at < 5 * (ids.length - place) ? -value : value));
    await app.db
      .update(productVectors)
      .set({ vector: pack(vector, vector), encoderVersion: "test", encodedAt: app.now() })
      .where(eq(productVectors.productId, productId));
  }
  const replica = await app.replica();
  const index = await sketchIndex(replica, "test");
  await replica.idle();
  expect(index.nearest(query, 5).sort()).toEqual(ids.slice(-5).sort());
});
