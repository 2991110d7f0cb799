import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { saveProduct } from "@/lib/commerce/catalog/save-product";
import { readStoredProducts } from "@/lib/commerce/catalog/stored-product";
import { productInputSchema } from "@/lib/core/vocabulary/catalog";
import { openApp } from "@/lib/testing/app";
import { addSampleProducts, removeSampleProducts } from "./products";

test("the sample products are added once, each valid and pictured, and go without the shop's own", async () => {
  const app = await openApp();
  await addSampleProducts(app);
  await addSampleProducts(app);
  const samples = await readStoredProducts(app, undefined, 200);
  expect(samples).toHaveLength(57);
  expect(
    samples.filter((each) => !productInputSchema.safeParse(each).success || !existsSync(`public${each.imageUrl}`)),
  ).toEqual([]);
  const skus = samples.flatMap(({ variants }) => variants.map(({ sku }) => sku));
  expect(new Set(skus).size).toBe(skus.length);

  await saveProduct(app, { title: "French Press", variants: [{ priceMinor: 100 }] });
  await removeSampleProducts(app);
  expect(await readStoredProducts(app, undefined, 200)).toMatchObject([{ title: "French Press", sample: false }]);
});
