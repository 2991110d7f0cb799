import { describe, expect, test } from "vitest";
import { searchProducts } from "@/lib/commerce/catalog/queries/search";
import { addSampleProducts } from "@/lib/commerce/catalog/sample/products";
import { saveProduct } from "@/lib/commerce/catalog/save-product";
import { encoderStatus } from "@/lib/platform/models/encoder";
import { openSharedApp } from "@/lib/testing/app";
import { mustSucceed } from "@/lib/testing/shop";
import { encodeProducts } from "./encode-products";

const app = await openSharedApp();
await addSampleProducts(app);
await encodeProducts(app);

async function titles(text: string, maxPriceMinor?: number) {
  const { items } = await searchProducts(app, {
    text,
    maxPriceMinor,
    options: [],
    exclusions: [],
    sort: "relevance",
    offset: 0,
    limit: 6,
  });
  return items.map(({ title }) => title);
}

test.each([
  "leather sofa",
  "dishwasher",
  "washing machine",
  "laptop",
  "coffee table",
  "dog food",
  "something to play music",
])("a shop with no %s shows nothing", async (text) => expect(await titles(text)).toEqual([]));

describe.runIf((await encoderStatus(app)).ready)("with the encoder", () => {
  test.each([
    ["something to keep coffee warm", /Flask|Travel Mug/],
    ["something to boil water", /Kettle/],
    ["something to keep me dry in the rain", /Rain Jacket/],
    ["something to put flowers in", /Vase/],
    ["coffee machine", /French Press/],
  ])("%s is found by its meaning", async (text, first) => expect((await titles(text))[0]).toMatch(first));

  test("a shared word is not enough when the thing is another", async () => {
    expect(await titles("surf board")).toEqual([]);
  });

  test("a budget does not bring in things that are further off", async () => {
    expect(await titles("something to boil water", 2000)).toEqual([]);
  });

  test("a product's meaning follows its description", async () => {
    const product = { title: "The Minstrel", variants: [{ priceMinor: 4000 }] };
    const { productId } = mustSucceed(
      await saveProduct(app, { ...product, description: "A ukulele, for strumming songs and tunes." }),
    );
    await encodeProducts(app);
    expect(await titles("something to strum a song on the guitar")).toEqual(["The Minstrel"]);
    await saveProduct(app, { ...product, productId, title: "Doormat", description: "Coir, for muddy feet." });
    await encodeProducts(app);
    expect(await titles("something to strum a song on the guitar")).toEqual([]);
  });
});
