import { describe, expect, test } from "vitest";
import { allOf, openFakeTrial, remoteAt, TRIALS } from "@/lib/testing/stores/woocommerce/trial";

describe.each(TRIALS)("on %s", (_, open) => {
  test("a product comes in plain text and minor units, with its variants", async () => {
    const { remote, shirt, sizes } = await open();
    expect(await remote.readProducts([shirt.id, "99999999"])).toMatchObject([
      {
        ...{ id: shirt.id, title: "Shirt & Tie", description: "Pure linen.", category: null, published: true },
        url: expect.stringContaining("/shirt-tie"),
        optionNames: ["Size"],
        variants: [
          { id: sizes.S, options: ["S"], priceMinor: 2000, compareAtMinor: null, stock: 5 },
          { id: sizes.M, options: ["M"] },
          { id: sizes.L, options: ["L"], priceMinor: 2499 },
        ],
      },
    ]);
  });

  test.each([
    ["on sale", { sale_price: "15.5" }, { priceMinor: 1550, compareAtMinor: 2000 }],
    ["priced finer than a cent", { regular_price: "1.005" }, { priceMinor: 101 }],
    ["oversold", { stock_quantity: -2 }, { stock: 0 }],
    ["on back order", { stock_quantity: 0, backorders: "yes" }, { stock: null }],
    ["not counted", { manage_stock: false }, { stock: null }],
  ])("a variation that is %s is read so", async (_, fields, expected) => {
    const { store, remote, shirt, sizes } = await open();
    await store.rest("PUT", `products/${shirt.id}/variations/${sizes.S}`, fields);
    expect((await remote.readProducts([shirt.id]))[0]?.variants[0]).toMatchObject({ id: sizes.S, ...expected });
  });

  test.each([
    ["has no price", { regular_price: "" }],
    ["is switched off", { status: "private" }],
    ["stands for any size", { attributes: [] }],
  ])("a variation that %s is left out", async (_, fields) => {
    const { store, remote, shirt, sizes } = await open();
    await store.rest("PUT", `products/${shirt.id}/variations/${sizes.S}`, fields);
    expect((await remote.readProducts([shirt.id]))[0]?.variants.map(({ id }) => id)).toEqual([sizes.M, sizes.L]);
  });

  test("variations share the stock of their product", async () => {
    const { store, shirt, sizes, stock } = await open();
    await store.rest("PUT", `products/${shirt.id}`, { manage_stock: true, stock_quantity: 9 });
    await store.rest("PUT", `products/${shirt.id}/variations/${sizes.S}`, { manage_stock: false });
    expect(await stock()).toEqual([9, 5, 5]);
  });

  test.each([{ status: "draft" }, { catalog_visibility: "hidden" }])(
    "a product with %o is listed as unpublished",
    async (fields) => {
      const { store, remote, shirt } = await open();
      await store.rest("PUT", `products/${shirt.id}`, fields);
      expect((await allOf(remote.listProducts)).find(({ id }) => id === shirt.id)).toMatchObject({ published: false });
    },
  );

  test("a product in the bin is neither read, listed nor counted", async () => {
    const { store, remote, shirt } = await open();
    await store.deleteProduct(shirt);
    const listed = await allOf(remote.listProducts);
    expect(await remote.readProducts([shirt.id])).toEqual([]);
    expect(listed.map(({ id }) => id)).not.toContain(shirt.id);
    expect(await remote.countProducts()).toBe(listed.length);
  });

  test("changes are listed from their very second, whatever the site's time zone", async () => {
    const { remote, shirt } = await open();
    const changedMs = Number((await remote.readProducts([shirt.id]))[0]?.changedAt);
    const idsSince = async (ms: number): Promise<string[]> =>
      (await allOf(remote.listProducts, new Date(ms))).map(({ id }) => id);
    expect(await idsSince(changedMs + 999)).toContain(shirt.id);
    expect(await idsSince(changedMs + 60_000)).not.toContain(shirt.id);
  });
});

test("a sale of one variation lists its product as changed", async () => {
  let now = new Date("2027-01-01T10:00:00Z");
  const { remote, shirt, order } = await openFakeTrial({ now: () => now });
  now = new Date("2027-01-01T11:00:00Z");
  expect(await allOf(remote.listProducts, now)).toEqual([]);
  await order(true);
  expect(await allOf(remote.listProducts, now)).toMatchObject([{ id: shirt.id, variants: [{ stock: 3 }, {}, {}] }]);
});

test.each([1, 30, 99])(
  "no product is skipped or repeated when %i before it are deleted between pages",
  async (count) => {
    const { store, remote } = await openFakeTrial();
    store.fill(320, 1);
    const all = (await allOf(remote.listProducts)).map(({ id }) => id);
    const seen: string[] = [];
    const doomed: string[] = [];
    for (let cursor: string | null = null; seen.length === 0 || cursor !== null; ) {
      // A cursor outlives the process that got it.
      const { items, next } = await remoteAt(store.credentials).listProducts({ since: null, cursor });
      for (const ids of [seen, doomed]) ids.push(...items.map(({ id }) => id));
      for (const id of doomed.splice(-count)) await store.deleteProduct({ id, variants: {} });
      cursor = next;
    }
    expect(all).toHaveLength(321);
    expect(seen).toEqual(all);
  },
);

test.each([[[]], [["wp-json/wc/v3/variations"]]])(
  "products of many variants come whole and in short pages, lacking %j",
  async (missing) => {
    const { store, remote } = await openFakeTrial();
    store.setup.missing = missing;
    store.fill(5, 450);
    expect((await remote.listProducts({ since: null, cursor: null })).items).toHaveLength(4);
    expect((await allOf(remote.listProducts)).map(({ variants }) => variants.length)).toEqual([
      3, 450, 450, 450, 450, 450,
    ]);
  },
);

test("odd products do not sink their page", async () => {
  const { store, remote } = await openFakeTrial({ currency: "JPY" });
  const long = { name: "x".repeat(999), description: "y".repeat(99_999), images: [{ src: "javascript:1" }], tags: 7 };
  for (const fields of [
    { ...long, regular_price: "1200" },
    { name: "a\0b", regular_price: "ask" },
    { type: "external", regular_price: "5" },
  ])
    await store.rest("POST", "products", fields);
  const [, lengthy, ...unsold] = await allOf(remote.listProducts);
  expect(lengthy).toMatchObject({ imageUrl: null, tags: [], variants: [{ priceMinor: 1200 }] });
  expect([lengthy?.title.length, lengthy?.description.length]).toEqual([255, 20_000]);
  expect(unsold).toMatchObject([{ title: "a\uFFFDb", variants: [] }, { variants: [] }]);
});

test("policies are the terms page and the pages that are named like one", async () => {
  const { store, remote } = await openFakeTrial();
  for (const title of ["Small print", "Refunds & Returns", "Our story"])
    store.setPolicy(title, `<p>${title.length}</p>`);
  await store.rest("PUT", "settings/advanced/woocommerce_terms_page_id", { value: "2" });
  expect(await remote.readPolicies()).toEqual([
    { id: "3", title: "Refunds & Returns", html: "<p>17</p>" },
    { id: "2", title: "Small print", html: "<p>11</p>" },
  ]);
});
