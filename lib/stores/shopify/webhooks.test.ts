import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import { openShopify } from "@/lib/testing/stores/shopify/open-store";
import { shopify } from "./platform";

const TO = { url: "https://chat.example.com/api/webhooks/store", secret: "unused" };

async function noticesOf(
  request: Request,
  credentials: CredentialsOf<"shopify">,
  headers: Record<string, string> = {},
) {
  const delivery = {
    headers: new Headers({ ...Object.fromEntries(request.headers), ...headers }),
    body: Buffer.from(await request.clone().arrayBuffer()),
  };
  return shopify.readWebhook(delivery, { credentials, secret: TO.secret });
}

test("subscribing makes only what is missing, and unsubscribing removes only ours", async () => {
  const { fake, remote } = await openShopify();
  const topics = await remote.subscribe(TO);
  expect(topics).toHaveLength(7);
  expect(await remote.subscribe(TO)).toEqual([]);
  fake.killWebhooks();
  expect(await remote.subscribe(TO)).toEqual(topics);
  await remote.subscribe({ ...TO, url: "https://staging.example.com/hook" });
  await remote.unsubscribe(TO);
  expect(fake.shop.webhooks.map(({ uri }) => uri)).toEqual(topics.map(() => "https://staging.example.com/hook"));
});

test("a topic whose scope is optional is not called dead, and an address that Shopify refuses is", async () => {
  const { fake, remote } = await openShopify();
  fake.app.scopes = ["read_products", "write_orders"];
  await remote.subscribe(TO);
  expect(await remote.subscribe(TO)).toEqual([]);
  const plain = { ...TO, url: "http://chat.example.com/hook" };
  await remote.subscribe(plain);
  expect(await remote.subscribe(plain)).toHaveLength(6);
});

test("each delivery says what to read again, and holds nothing of a buyer", async () => {
  const { fake, remote, order, shirt } = await openShopify();
  await remote.subscribe(TO);
  const { id } = await order();
  await fake.ship(id);
  await fake.deleteProduct(shirt);
  fake.revoke();
  const deliveries = fake.takeWebhooks();
  const [product, placed] = [
    { about: "product", id: shirt.id },
    { about: "order", id },
  ];
  expect((await Promise.all(deliveries.map((each) => noticesOf(each, fake.credentials)))).flat()).toEqual([
    ...[{ about: "catalog" }, product, placed, placed, product, { about: "access_revoked" }],
  ]);
  expect((await Promise.all(deliveries.map((each) => each.text()))).join()).not.toContain("@");
});

test("a delivery that the app's secret did not sign is refused", async () => {
  const { fake } = await openShopify();
  const request = fake.privacyRequest("shop/redact", undefined, TO.url);
  expect(await noticesOf(request, { ...fake.credentials, clientSecret: "other" })).toBeNull();
  for (const signature of ["", "AAAA", "not base64 !"])
    expect(await noticesOf(request, fake.credentials, { "x-shopify-hmac-sha256": signature })).toBeNull();
});

test.each([
  ["customers/data_request", { about: "export_customer", email: "jo@example.com", orderIds: ["7"] }],
  ["customers/redact", { about: "erase_customer", email: "jo@example.com", orderIds: ["7"] }],
  ["shop/redact", { about: "erase_shop" }],
] as const)("%s is read under its own topic alone, and only for this shop", async (topic, notice) => {
  const { fake } = await openShopify();
  const request = fake.privacyRequest(topic, { email: "Jo@Example.com", orderIds: ["7"] }, TO.url);
  expect(await noticesOf(request, { ...fake.credentials, url: "https://fake-shop.myshopify.com" })).toEqual([notice]);
  for (const other of ["customers/data_request", "customers/redact", "shop/redact"].filter((each) => each !== topic))
    expect(await noticesOf(request, fake.credentials, { "x-shopify-topic": other })).toEqual([]);
  const live = { ...fake.credentials, url: "https://live.myshopify.com" };
  expect(await noticesOf(request, live, { "x-shopify-shop-domain": "live.myshopify.com" })).toEqual([]);
});

test.each([
  ['{"id":788032119674292922,"admin_graphql_api_id":"gid://shopify/Product/788032119674292922"}', "788032119674292922"],
  ["not json", undefined],
  ['{"id":"../1"}', undefined],
])("the signed body %s names product %s", async (body, id) => {
  const { fake } = await openShopify();
  const signature = createHmac("sha256", fake.credentials.clientSecret).update(body).digest("base64");
  const headers = { "x-shopify-topic": "products/update", "x-shopify-hmac-sha256": signature };
  const notices = await noticesOf(new Request(TO.url, { method: "POST", headers, body }), fake.credentials);
  expect(notices).toEqual(id ? [{ about: "product", id }] : []);
});
