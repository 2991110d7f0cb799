import { describe, expect, onTestFinished, test, vi } from "vitest";
import { storeConnections } from "@/drizzle/schema/stores";
import { addSampleArticles } from "@/lib/commerce/articles/sample";
import { proxyFor } from "@/lib/platform/network/proxy-choice";
import { http } from "@/lib/testing/http";
import { serveLocally } from "@/lib/testing/local-server";
import { verifiedSeller } from "@/lib/testing/sellers";
import { openShop } from "@/lib/testing/shop";
import { openConnectedShop, openShopAndStore, STORE_KINDS } from "@/lib/testing/stores/connected-shop";
import { STORE_KETTLE, STORE_MUG, storeView, titlesOnSale } from "@/lib/testing/stores/mirrored";

const OWN = [
  { title: "Own Teapot", variants: [{ sku: "POT", priceMinor: 2450 }] },
  { title: "Own Draft", published: false, variants: [{ sku: "DRAFT", priceMinor: 100 }] },
];

const secretField = ({ kind }) => (kind === "shopify" ? "clientSecret" : "secret");
const publishedArticles = async (shop) =>
  (await shop.ops("GET", "/articles")).items.filter(({ published }) => published).map(({ title }) => title);

describe.each(STORE_KINDS)("%s", (kind) => {
  test("the test says what connecting would change, and saves nothing", async () => {
    const { shop, store } = await openShopAndStore(kind, { products: OWN, currency: "EUR" });
    await store.addProduct(STORE_MUG);
    expect(await shop.ops("POST", "/store/test", store.credentials)).toMatchObject({
      ...{ currency: "EUR", previousCurrency: "USD", products: 1, unpublishes: 1 },
    });
    expect(await storeView(shop)).toMatchObject({ status: "disconnected", kind: null, url: null });
    expect(await titlesOnSale(shop)).toEqual(["Own Teapot"]);
  });

  test("what is wrong or missing is named with a 422, and nothing is connected", async () => {
    const { shop, store } = await openShopAndStore(kind);
    const field = secretField(store.credentials);
    const refusal = async (fields) => {
      const { status, json } = await shop.call("PUT", "/store", { ...store.credentials, ...fields });
      return `${status} ${json.detail}`;
    };
    expect(await refusal({ [field]: "not-the-secret" })).toMatch(/^422 .*secret/);
    expect(await refusal({ [field]: undefined })).toMatch(new RegExp(`^422 ${field}`));
    expect(await refusal({ url: store.credentials.url.replace("https", "http") })).toMatch(/^422 url: .*https/);
    store.fail("server_error", { times: 100 });
    expect(await refusal({})).toMatch(/^422 /);
    expect((await storeView(shop)).status).toBe("disconnected");
  });

  test("no secret is stored in the clear, shown, logged or audited", async () => {
    const { shop, store } = await openShopAndStore(kind);
    const answers = [
      await shop.call("POST", "/store/test", store.credentials),
      await shop.call("PUT", "/store", store.credentials),
      await shop.call("GET", "/store"),
      await shop.call("GET", "/audit"),
    ];
    const rows = await shop.app.db.select().from(storeConnections);
    expect(answers[3].json.items[0]).toMatchObject({ action: "store.connect" });
    expect(rows).toHaveLength(1);
    const seen = JSON.stringify([answers.map(({ text }) => text), rows, shop.app.logged]);
    expect(seen).not.toContain(store.credentials[secretField(store.credentials)]);
  });

  test("connecting sets our products and sample articles aside, and disconnecting puts back just those", async () => {
    const { shop, store, connect } = await openShopAndStore(kind, { products: OWN });
    await addSampleArticles(shop.app);
    const samples = await publishedArticles(shop);
    await store.addProduct(STORE_KETTLE);
    store.setPolicy("Shipping policy", "<p>We ship on Tuesdays.</p>");
    await connect();
    expect(await titlesOnSale(shop)).toEqual(["Copper Kettle"]);
    expect(await publishedArticles(shop)).toEqual(["Shipping policy"]);
    const { id } = await shop.variant("CK-S");

    await shop.ops("DELETE", "/store");
    expect(await titlesOnSale(shop)).toEqual(["Own Teapot"]);
    expect(await publishedArticles(shop)).toEqual(samples);
    expect(await shop.app.db.$count(storeConnections)).toBe(0);
    await store.addProduct(STORE_MUG);
    expect(store.takeWebhooks()).toEqual([]);
    expect((await shop.variant("CK-S")).id).toBe(id);

    await connect();
    expect(await titlesOnSale(shop)).toEqual(["Copper Kettle", "Enamel Mug"]);
    expect(await publishedArticles(shop)).toEqual(["Shipping policy"]);
    expect((await shop.ops("GET", "/catalog/variants?sku=CK-S")).items).toMatchObject([{ id }]);
  });

  test("the currency is the store's, and products that were priced in another stay unpublished", async () => {
    const { shop, store, connect } = await openShopAndStore(kind, { products: OWN, currency: "JPY" });
    await store.addProduct(STORE_MUG);
    await connect();
    expect((await shop.ops("GET", "/settings/shop")).currency).toBe("JPY");
    expect((await shop.variant("EM")).priceMinor).toBe(1200);
    expect((await shop.call("PATCH", "/settings/shop", { currency: "USD" })).json.code).toBe("store_connected");
    await shop.ops("PATCH", "/settings/shop", { currency: "JPY", name: "Kiln" });
    await shop.ops("DELETE", "/store");
    expect(await titlesOnSale(shop)).toEqual([]);
  });

  test("the same address, however it is spelt, replaces the credentials, and another is refused", async () => {
    const { shop, store } = await openConnectedShop(kind);
    const { url } = store.credentials;
    const again = await shop.ops("PUT", "/store", { ...store.credentials, url: `${url}/admin/?page=1` });
    expect(again).toMatchObject({ url, status: "connected", webhooks: { status: "live" } });
    expect((await shop.ops("GET", "/audit")).items[0].action).toBe("store.replace_credentials");
    const other = (await openShopAndStore(kind)).store;
    expect(await shop.call("PUT", "/store", other.credentials)).toMatchObject({ status: 409 });
    expect((await storeView(shop)).url).toBe(url);
  });

  test("a store that is down can be disconnected", async () => {
    const { shop, store } = await openConnectedShop(kind);
    store.fail("server_error", { times: 100 });
    await shop.ops("DELETE", "/store");
    expect((await shop.call("POST", "/store/sync")).json.code).toBe("no_store");
  });
});

test("a currency that the store changes to is followed", async () => {
  const { shop, store, sync } = await openConnectedShop("shopify");
  Object.assign(store.shop, { currency: "EUR" });
  await sync();
  expect((await shop.ops("GET", "/settings/shop")).currency).toBe("EUR");
  expect((await shop.ops("GET", "/audit")).items[0].action).toBe("store.change_currency");
});

test("a missing scope or permission is named", async () => {
  const [shopify, woo] = [await openShopAndStore("shopify"), await openShopAndStore("woocommerce")];
  shopify.store.app.scopes = ["read_products"];
  woo.store.setup.permission = "read";
  const refusal = async ({ shop, store }) => (await shop.call("PUT", "/store", store.credentials)).json;
  expect(await refusal(shopify)).toMatchObject({ status: 422, detail: expect.stringContaining("write_orders") });
  expect(await refusal(woo)).toMatchObject({ status: 422, detail: expect.stringContaining("Read/Write") });
});

test("while a store is connected, nothing here changes its products or puts another on sale", async () => {
  const { shop, store, connect } = await openShopAndStore("woocommerce", { products: OWN });
  await store.addProduct(STORE_MUG);
  await connect();
  const [mug, draft, teapot] = (await shop.ops("GET", "/catalog/products")).items;
  expect([mug.mirrored, teapot.mirrored]).toEqual([true, false]);
  const fresh = { title: "Tray", variants: [{ priceMinor: 1 }] };
  const importing = (body, query = "") =>
    http(shop.app, "POST", `/api/v1/ops/catalog/imports${query}`, { token: shop.admin.key, body });
  const refused = [
    await shop.call("PATCH", `/catalog/variants/${(await shop.variant("EM")).id}`, { stock: 1 }),
    await shop.call("PATCH", `/catalog/products/${mug.productId}`, { published: false }),
    await shop.call("PUT", `/catalog/products/${mug.productId}`, fresh),
    await shop.call("DELETE", `/catalog/products/${mug.productId}`),
    await importing("Title,SKU,Price\nEnamel Mug,EM,1"),
    await importing("Title,SKU,Price\nEnamel Mug,EM,1", "?preview=true"),
    await shop.call("POST", "/catalog/products", fresh),
    await shop.call("PATCH", `/catalog/products/${teapot.productId}`, { published: true }),
    await importing("Title,SKU,Price\nTray,TRAY,1"),
  ];
  expect(refused.map(({ status, json }) => `${status} ${json.code}`)).toEqual([
    ...Array(6).fill("409 product_mirrored"),
    ...Array(3).fill("409 store_connected"),
  ]);
  expect(await shop.variant("EM")).toMatchObject({ priceMinor: 1200, stock: 9 });
  await shop.ops("PATCH", `/catalog/products/${draft.productId}`, { title: "Better Draft" });
});

test("a seller publishes nothing meanwhile, and a suspension that begins or ends meanwhile holds afterwards", async () => {
  const { shop, connect } = await openShopAndStore("woocommerce");
  const [leaving, returning] = [await verifiedSeller(shop, "Leaving"), await verifiedSeller(shop, "Returning")];
  await leaving.stock("Vase", 100);
  await returning.stock("Bowl", 100);
  await returning.staff("PATCH", "", { suspended: true });
  await leaving.draft("jug");
  await connect();
  expect((await leaving.send({ type: "seller_publish", name: "jug" })).text).toContain(
    "only what is in its online store",
  );
  await leaving.staff("PATCH", "", { suspended: true });
  await returning.staff("PATCH", "", { suspended: false });
  expect(await titlesOnSale(shop)).toEqual([]);
  await shop.ops("DELETE", "/store");
  expect(await titlesOnSale(shop)).toEqual(["Bowl"]);
});

// Every call goes by a proxy of the test's own, which passes nothing on, so even a broken guard would reach no further.
test.each([
  { kind: "woocommerce", key: "ck", secret: "cs" },
  { kind: "shopify", clientId: "id", clientSecret: "secret" },
])("an address that is not public is refused for $kind", async (credentials) => {
  const shop = await openShop({ products: [] });
  const proxy = await serveLocally(async () => null);
  onTestFinished(() => proxy.close().finally(vi.unstubAllEnvs));
  for (const name of ["HTTPS_PROXY", "https_proxy"]) vi.stubEnv(name, proxy.url);
  for (const name of ["NO_PROXY", "no_proxy"]) vi.stubEnv(name, "");
  const url = "https://192.0.2.1";
  expect(String(proxyFor(new URL(url)))).toContain(proxy.url);
  const { json } = await shop.call("PUT", "/store", { ...credentials, url });
  expect(json).toMatchObject({ status: 422, detail: expect.stringContaining("private address") });
});
