import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { later } from "@/lib/platform/context";
import { readConnection } from "@/lib/stores/connected/connection";
import { openConnectedShop } from "@/lib/testing/stores/connected-shop";
import { STORE_MUG, storeView, titlesOnSale } from "@/lib/testing/stores/mirrored";
import { mirrorProducts } from "./mirror";

const NOON = new Date("2026-01-01T12:00:00Z");
const CHARGES = { compareAtMinor: null, stock: null, taxable: true, requiresShipping: true };

const variant = (id, fields = {}) => ({ id, sku: `S${id}`, options: [], priceMinor: 100, ...CHARGES, ...fields });
const product = (id, fields = {}) => ({
  ...{ id, title: `Product ${id}`, description: "", category: null, brand: null, tags: [], imageUrl: null, url: null },
  ...{ optionNames: [], published: true, giftCard: false, changedAt: NOON, variants: [variant(id)], ...fields },
});

async function openMirror() {
  const opened = await openConnectedShop("woocommerce");
  const { app } = opened.shop;
  const { key } = await readConnection(app);
  return { ...opened, mirror: (found, readAt = app.now()) => mirrorProducts(app, key, found, { readAt }) };
}

test("an older copy never overwrites a newer one", async () => {
  const { shop, mirror } = await openMirror();
  const cases = [
    ["changed earlier, and asked for later", -5, 5, "held"],
    ["changed later, and asked for earlier", 5, -5, "copy"],
    ["changed at the same time, and asked for earlier", 0, -5, "held"],
    ["changed at the same time, and asked for later", 0, 5, "copy"],
    ["changed earlier, and still served long afterwards, as by a store that was restored", -5, 600, "copy"],
  ];
  for (const [id, [name, changed, asked]] of cases.entries()) {
    await mirror([product(`${id}`, { title: `${name}: held` })], NOON);
    const copy = product(`${id}`, { title: `${name}: copy`, changedAt: later(NOON, changed * 1000) });
    await mirror([copy], later(NOON, asked * 1000));
  }
  expect((await titlesOnSale(shop)).sort()).toEqual(cases.map(([name, , , kept]) => `${name}: ${kept}`).sort());
});

test("a copy that was asked for before a deletion does not bring the product back", async () => {
  const { shop, store, deliver, mirror } = await openMirror();
  const mug = await store.addProduct(STORE_MUG);
  const askedAt = shop.app.now();
  await store.deleteProduct(mug);
  await deliver();
  await mirror([product(mug.id)], askedAt);
  expect(await titlesOnSale(shop)).toEqual([]);
  await mirror([product(mug.id, { title: "Out of the bin" })]);
  expect(await titlesOnSale(shop)).toEqual(["Out of the bin"]);
});

test("a variant is known by its id alone, whatever its SKU and options become", async () => {
  const { shop, mirror } = await openMirror();
  const sized = (...variants) => [product("1", { optionNames: ["Size"], variants })];
  await mirror(sized(variant("11", { sku: "A", options: ["S"] }), variant("12", { sku: "B", options: ["L"] })));
  await mirror(sized(variant("13", { sku: "A", options: ["S"] }), variant("12", { sku: "C", options: ["XL"] })));
  expect((await shop.ops("GET", "/catalog/variants")).items).toMatchObject([
    { id: expect.stringMatching(/_12$/), sku: "C" },
    { id: expect.stringMatching(/_13$/), sku: "A" },
  ]);
});

test("an odd product is cut to our limits or left out with a warning, and its page is saved", async () => {
  const { shop, mirror } = await openMirror();
  const long = "word\0 ".repeat(10_000);
  await mirror([
    product("1"),
    product("2", {
      ...{ title: long, description: long, url: "javascript:alert(1)", optionNames: ["Size"] },
      variants: [variant("2", { stock: -4 }), variant("2", { stock: -4 }), variant("22", { priceMinor: 1e15 })],
    }),
    product("3", { variants: [] }),
    product("4", { variants: [], published: false }),
    product("5", { variants: [variant("1")] }),
    product("6"),
  ]);
  const [, , cut] = (await shop.ops("GET", "/catalog/products")).items;
  expect(await titlesOnSale(shop)).toEqual(["Product 1", "Product 6", cut.title]);
  expect(cut).toMatchObject({ url: null, variants: 1, stock: 0 });
  expect(cut.title.length).toBeLessThanOrEqual(LIMITS.productNameCharacters);
  expect((await storeView(shop)).warnings.filter((warning) => warning.includes("left out"))).toEqual([
    "“Product 3” is left out: it has no price, or a link cannot put it in a cart.",
    "“Product 5” is left out: it could not be saved.",
  ]);
});
