import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Notice, Remote } from "@/lib/stores/connected/remote";
import { serveLocally } from "@/lib/testing/local-server";
import { chargeTax, openFakeTrial, remoteAt, TRIALS } from "@/lib/testing/stores/woocommerce/trial";
import { woocommerce } from "./platform";

const HOOK = { url: "https://127.0.0.1:9/hook", secret: "s3cret" };
const CREDENTIALS = { kind: "woocommerce", url: "", key: "ck", secret: "cs" } as const;

async function noticesIn(request: Request, secret = HOOK.secret): Promise<Notice[] | null> {
  const delivery = { headers: request.headers, body: Buffer.from(await request.clone().arrayBuffer()) };
  return woocommerce.readWebhook(delivery, { credentials: CREDENTIALS, secret });
}

async function remoteAnswering(answer: (request: Request) => Response): Promise<Remote> {
  const { url, close } = await serveLocally(async (request) => answer(request), "https");
  onTestFinished(close);
  return remoteAt({ ...CREDENTIALS, url });
}

describe.each(TRIALS)("on %s", (_, open) => {
  test("the check passes, and tells a wrong address, key and secret apart", async () => {
    const { store, remote } = await open();
    expect(await remote.check()).toMatchObject({ ok: true, value: { currency: "USD" } });
    const url = `${store.credentials.url}/shop`;
    expect(await remoteAt({ ...store.credentials, url }).check()).toMatchObject({ code: "store_moved" });
    expect(await remoteAt({ ...store.credentials, key: "ck_wrong" }).check()).toMatchObject({ code: "wrong_key" });
    expect(await remoteAt({ ...store.credentials, secret: "cs_wrong" }).check()).toMatchObject({
      code: "wrong_secret",
    });
    await expect(remoteAt({ ...store.credentials, key: "ck_wrong" }).readOrder("1")).rejects.toMatchObject({
      kind: "revoked",
    });
  });

  test("webhooks are made once, revived, given a new secret and removed", async () => {
    const { store, remote } = await open();
    const listener = await serveLocally(async () => new Response(), "https");
    onTestFinished(listener.close);
    const hook = { ...HOOK, url: `${listener.url}/${randomUUID()}` };
    const ours = async (): Promise<{ id: number; topic: string }[]> =>
      (await store.rest<{ id: number; topic: string; delivery_url: string }[]>("GET", "webhooks?per_page=100")).filter(
        ({ delivery_url }) => delivery_url === hook.url,
      );
    expect(await remote.subscribe(hook)).toHaveLength(6);
    expect(await remote.subscribe(hook)).toEqual([]);
    const [first] = await ours();
    await store.rest("PUT", `webhooks/${first?.id}`, { status: "disabled" });
    expect(await remote.subscribe(hook)).toEqual([first?.topic]);
    expect(await remote.subscribe({ ...hook, secret: "another" })).toHaveLength(6);
    expect(await ours()).toHaveLength(6);
    await remote.unsubscribe(hook);
    expect(await ours()).toEqual([]);
  });
});

test.each([
  ["read_only_key", { permission: "read" }],
  ["write_only_key", { permission: "write" }],
  ["plain_permalinks", { plainPermalinks: true }],
  ["no_woocommerce", { missing: ["wp-json/wc/"] }],
  ["not_wordpress", { folder: "/shop" }],
])("the check says %s", async (code, setup) => {
  const { store, remote } = await openFakeTrial();
  Object.assign(store.setup, setup);
  expect(await remote.check()).toMatchObject({ ok: false, code });
  expect(store.orderWrites).toEqual([]);
});

test("the check names the address that a redirect leads to, and does not follow it", async () => {
  const remote = await remoteAnswering(({ url }) =>
    Response.redirect(`https://www.example.com${new URL(url).pathname}`, 301),
  );
  expect(await remote.check()).toMatchObject({
    code: "store_moved",
    message: expect.stringContaining("https://www.example.com "),
  });
});

test("a site in a folder, whose server drops the Authorization header, works, with a warning for each shortfall", async () => {
  const { store, remote } = await openFakeTrial();
  store.setPolicy("Returns", "<p>30 days.</p>");
  expect(await remote.check()).toEqual({ ok: true, value: { name: "Fern & Field", currency: "USD", warnings: [] } });
  Object.assign(store.setup, { folder: "/shop", dropsAuthorization: true, missing: ["checkout-link", "wp-json/wp/"] });
  await store.rest("PUT", "settings/advanced/woocommerce_feature_order_attribution_enabled", { value: "no" });
  await chargeTax(store, [], true);
  const warnings = ["Authorization", "10.0", "Attribution", "with tax", "policy"].map((word) =>
    expect.stringContaining(word),
  );
  expect(await remoteAt({ ...store.credentials, url: `${store.credentials.url}/shop/` }).check()).toMatchObject({
    value: { warnings },
  });
});

const READS: ((remote: Remote) => Promise<unknown>)[] = [
  (remote) => remote.listProducts({ since: null, cursor: null }),
  (remote) => remote.readProducts(["11"]),
  (remote) => remote.countProducts(),
  (remote) => remote.readOrder("1001"),
  (remote) => remote.ordersNumbered("1001"),
  (remote) => remote.ordersOf("a@example.com"),
  (remote) => remote.listOrders({ since: null, cursor: null }),
];

test.each([
  ["throttle", { kind: "throttled", retryAfterMs: 5000 }],
  ["maintenance_page", { kind: "down" }],
  ["firewall_page", { kind: "down" }],
  ["server_error", { kind: "down" }],
  ["lost_answer", { kind: "down" }],
] as const)("a %s is trouble, and never an empty answer", async (fault, trouble) => {
  const { store, remote } = await openFakeTrial();
  store.fail(fault, { times: Infinity });
  for (const read of [...READS, remote.check, remote.readPolicies])
    await expect(read(remote)).rejects.toMatchObject(trouble);
});

test.each([
  ["a firewall's JSON", () => Response.json({ blocked: true })],
  ["a security plug-in's 403", () => Response.json({ code: "blocked" }, { status: 403 })],
  ["a password in front of the site", () => new Response("Who are you?", { status: 401 })],
  ["a WooCommerce that is switched off", () => Response.json({ code: "rest_no_route" }, { status: 404 })],
])("%s is neither a missing order nor a revoked key", async (_, answer) => {
  const remote = await remoteAnswering(answer);
  for (const read of READS) await expect(read(remote)).rejects.toMatchObject({ kind: "down" });
});

test("a read waits out a short throttle", async () => {
  const answers = [new Response(null, { status: 429, headers: { "retry-after": "0" } }), Response.json([])];
  expect(await (await remoteAnswering(() => answers.shift() as Response)).readProducts(["1"])).toEqual([]);
});

test("a webhook names the product or order to read, and only under its signature", async () => {
  const { store, remote, shirt, order } = await openFakeTrial();
  await remote.subscribe(HOOK);
  const { id } = await order(true);
  await store.deleteProduct(shirt);
  const deliveries = store.takeWebhooks();
  const product = { about: "product", id: shirt.id };
  expect(await Promise.all(deliveries.map((each) => noticesIn(each)))).toEqual([
    [product],
    [product],
    [{ about: "order", id }],
    ...Object.values(shirt.variants).map((variantId) => [{ about: "product", id: variantId }]),
    [product],
  ]);
  for (const delivery of deliveries) {
    expect(await noticesIn(delivery, "another")).toBeNull();
    expect(await noticesIn(new Request(delivery, { body: '{"id":1}' }))).toBeNull();
  }
  expect(await noticesIn(new Request(HOOK.url, { method: "POST", body: "webhook_id=1" }))).toBeNull();
});
