import { describe, expect, test } from "vitest";
import type { Remote, RemoteProduct } from "@/lib/stores/connected/remote";
import { JO, openShopify } from "@/lib/testing/stores/shopify/open-store";

async function listAll(remote: Remote, since: Date | null = null): Promise<RemoteProduct[][]> {
  const pages = [await remote.listProducts({ since, cursor: null })];
  while (pages.at(-1).next !== null) pages.push(await remote.listProducts({ since, cursor: pages.at(-1).next }));
  return pages.map(({ items }) => items);
}

test("a product comes with its text, link, prices and stock", async () => {
  const { fake, remote, shirt, small, medium } = await openShopify();
  const stored = fake.shop.products.get(Number(shirt.id));
  stored.imageUrl = "https://cdn.example.com/shirt.jpg";
  stored.variants[0].compareAtPrice = "29.99";
  const usual = { stock: 10, taxable: true, requiresShipping: true };
  expect(await remote.readProducts([shirt.id, "404"])).toEqual([
    {
      ...{ id: shirt.id, title: "Shirt", description: "Soft & light", category: null, brand: null, tags: [] },
      ...{ imageUrl: stored.imageUrl, optionNames: ["Size"], published: true, giftCard: false },
      url: `${fake.credentials.url}/products/shirt`,
      changedAt: new Date("2026-12-01T10:00:00Z"),
      variants: [
        { ...usual, id: small, sku: "S", options: ["S"], priceMinor: 2000, compareAtMinor: 2999 },
        { ...usual, id: medium, sku: "M", options: ["M"], priceMinor: 2500, compareAtMinor: null },
      ],
    },
  ]);
});

test.each([
  ["a draft", { status: "DRAFT" }, {}, { published: false }],
  ["one that is unlisted", { status: "UNLISTED" }, {}, { published: false }],
  ["one that is not in the online store", { publishedAt: null }, {}, { published: false, url: null }],
  ["a gift card", { isGiftCard: true }, {}, { giftCard: true }],
  ["a subscription", { requiresSellingPlan: true }, {}, { variants: [] }],
  ["one with no title of its own", { title: " -" }, {}, { title: "-" }],
  ["an endless title", { title: "x".repeat(9000) }, {}, { title: `${"x".repeat(254)}…` }],
  ["a picture at no web address", { imageUrl: "data:," }, {}, { imageUrl: null }],
  ["stock below nothing", {}, { stock: -3 }, { variants: [{ stock: 0 }] }],
  ["stock that is not tracked", {}, { stock: null }, { variants: [{ stock: null }] }],
  ["one that is sold when out of stock", {}, { stock: 0, oversells: true }, { variants: [{ stock: null }] }],
  ["an old price that is no higher", {}, { compareAtPrice: "0.00" }, { variants: [{ compareAtMinor: null }] }],
  ["an absurd price", {}, { price: "99999999999999.00" }, { variants: [] }],
  ["one with no options", {}, {}, { optionNames: [], variants: [{ options: [] }] }],
])("%s is read rightly, and so is the rest of its page", async (_, product, variant, expected) => {
  const { fake, remote } = await openShopify();
  const { id } = await fake.addProduct({ title: "Mug", variants: [{ sku: "MUG", priceMinor: 900, stock: 1 }] });
  Object.assign(Object.assign(fake.shop.products.get(Number(id)), product).variants[0], variant);
  expect((await listAll(remote)).flat()).toMatchObject([{ title: "Shirt" }, expected]);
});

test("a store behind a password still has its products on sale, with links", async () => {
  const { fake, remote, shirt } = await openShopify();
  fake.shop.behindPassword = true;
  expect(await remote.readProducts([shirt.id])).toMatchObject([
    { published: true, url: `${fake.credentials.url}/products/shirt` },
  ]);
});

test.each([
  ["JPY", "1500.00", 1500],
  ["KWD", "1.234", 1234],
  ["IDR", "15000.50", 15_001],
  ["USD", "19.99", 1999],
])("%s %s is %i", async (currency, price, priceMinor) => {
  const { fake, remote, shirt, small } = await openShopify({ currency });
  fake.shop.variants.get(Number(small)).variant.price = price;
  expect((await remote.readProducts([shirt.id]))[0].variants[0].priceMinor).toBe(priceMinor);
});

describe.each(["logarithmic", "linear"] as const)("where costs are %s", (costing) => {
  test("products of 2,048 variants come whole, and no page holds many of them", async () => {
    const { fake, remote } = await openShopify({ costing, bucket: { size: 1e6, restoreRate: 1e6 } });
    fake.fill(3, 2048);
    const pages = await listAll(remote);
    const counts = pages.map((page) => page.map(({ variants }) => new Set(variants.map(({ id }) => id)).size));
    expect(counts).toEqual([[2, 2048, 2048], [2048]]);
  });

  test("a listing skips none while products change and go, and the token expires", async () => {
    const { fake, remote } = await openShopify({ costing });
    fake.fill(230, 1);
    const ids = [...fake.shop.products.keys()].map(String);
    const first = await remote.listProducts({ since: null, cursor: null });
    for (const { id } of [first.items[0], first.items.at(-1)]) await fake.deleteProduct({ id, variants: {} });
    await fake.changeVariant({ id: ids[1], variants: { one: first.items[1].variants[0].id } }, "one", { stock: 1 });
    fake.expireToken();
    const seen = [...first.items];
    for (let cursor = first.next; cursor !== null; ) {
      const page = await remote.listProducts({ since: null, cursor });
      seen.push(...page.items);
      cursor = page.next;
    }
    expect(seen.map(({ id }) => id)).toEqual(ids);
    expect(await remote.countProducts()).toBe(229);
  });
});

test("a listing since a time has what changed in that second or later, a sale's stock included", async () => {
  const { fake, remote, advance, now, order, shirt } = await openShopify();
  fake.fill(3, 1);
  advance(5000);
  expect(await listAll(remote, now())).toEqual([[]]);
  await order();
  expect(await listAll(remote, now())).toMatchObject([[{ id: shirt.id, variants: [{ stock: 8 }, { stock: 10 }] }]]);
});

test("policies that have a text are read", async () => {
  const { fake, remote } = await openShopify();
  fake.setPolicy("Refund policy", "<h2>Returns</h2><p>30 days</p>");
  fake.setPolicy("Legal notice", " ");
  expect(await remote.readPolicies()).toEqual([
    { id: expect.stringMatching(/^\d+$/), title: "Refund policy", html: "<h2>Returns</h2><p>30 days</p>" },
  ]);
});

test("a checkout link makes an order of the cart, with its discount and its tag", async () => {
  const { fake, remote, read, small, medium } = await openShopify();
  fake.charges.discounts["A&B 10"] = 0.1;
  const lines = [
    { variantId: small, quantity: 2 },
    { variantId: medium, quantity: 1 },
  ];
  const { id } = await fake.checkOut(await remote.checkoutLink({ lines, tag: "c=1&d", discountCode: "A&B 10" }), JO);
  expect(await read(id)).toMatchObject({ lines, tag: "c=1&d", discountCode: "A&B 10", totalMinor: 5850 });
});
