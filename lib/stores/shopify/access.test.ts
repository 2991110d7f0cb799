import { describe, expect, test } from "vitest";
import type { Send } from "@/lib/stores/connected/send";
import { serveLocally } from "@/lib/testing/local-server";
import { sendPublicly } from "@/lib/testing/stores/shopify/merchant";
import { openShopify } from "@/lib/testing/stores/shopify/open-store";
import { shopify } from "./platform";

const ALL = { since: null, cursor: null };
const DAY_MS = 86_400_000;
const refusal = (words: string) => ({ ok: false, kind: "invalid", message: expect.stringContaining(words) });

describe("testing a connection", () => {
  test("gives the shop's name and currency, and changes nothing", async () => {
    const { fake, remote, order } = await openShopify({ currency: "EUR" });
    await order();
    expect(await remote.check()).toEqual({ ok: true, value: { name: "Fake Shopify", currency: "EUR", warnings: [] } });
    expect([fake.orderWrites, fake.shop.webhooks]).toEqual([[], []]);
  });

  test.each([
    [{ clientId: "other" }, "no app with this client ID"],
    [{ clientSecret: "other" }, "client ID or secret"],
  ])("names what is wrong with %j", async (wrong, words) => {
    expect(await (await openShopify()).reopen(wrong).check()).toMatchObject(refusal(words));
  });

  test("says to install an app that is not", async () => {
    const { fake, remote } = await openShopify();
    fake.revoke();
    expect(await remote.check()).toMatchObject(refusal("not installed"));
  });

  test.each([
    [["write_orders"], "lacks read_products."],
    [["read_products", "read_orders"], "lacks write_orders."],
    [[], "lacks read_orders, read_products and write_orders."],
  ])("names the scopes that %j leaves out", async (scopes, words) => {
    const { fake, remote } = await openShopify();
    fake.app.scopes = scopes;
    expect(await remote.check()).toMatchObject(refusal(words));
  });

  test("warns of each scope that it can do without, and then does", async () => {
    const { fake, remote, order } = await openShopify();
    fake.app.scopes = ["read_products", "write_orders"];
    fake.setPolicy("Returns", "<p>30 days</p>");
    await order();
    const { warnings } = (await remote.check()).value;
    expect(warnings.map((warning) => /\w+_\w+/.exec(warning)[0])).toEqual(
      "write_order_edits write_returns read_inventory read_legal_policies read_all_orders".split(" "),
    );
    expect(await remote.readPolicies()).toEqual([]);
    expect((await remote.listProducts(ALL)).items).toHaveLength(1);
  });

  test("finds that protected customer data is off, once there is an order to try", async () => {
    const { fake, remote, order } = await openShopify();
    expect((await remote.check()).value.warnings).toEqual([expect.stringContaining("no recent order")]);
    const { id } = await order();
    fake.app.readsCustomers = false;
    expect(await remote.check()).toMatchObject(refusal("protected customer data"));
    await expect(remote.readOrder(id)).rejects.toMatchObject({ kind: "revoked" });
  });

  test("asks for the store's permanent domain, which its webhooks will name", async () => {
    const { fake, now } = await openShopify();
    const send: Send = (url, call) => sendPublicly(new URL(url.pathname, fake.credentials.url), call);
    const checkAt = (url: string) => shopify.open({ ...fake.credentials, url }, { send, now }).check();
    expect(await checkAt("https://renamed.myshopify.com")).toMatchObject(refusal("https://fake-shop.myshopify.com"));
    expect(await checkAt("https://Fake-Shop.myshopify.com/admin")).toMatchObject({ ok: true });
  });

  test.each([404, 301])("says which address to use when one answers %i", async (status) => {
    const other = await serveLocally(async () => new Response("Not here", { status }), "https");
    const checked = await (await openShopify()).reopen({ url: other.url }).check();
    await other.close();
    expect(checked).toMatchObject(refusal(".myshopify.com"));
  });
});

describe("the token", () => {
  test("is asked for once, by calls that start together too, and again after a day", async () => {
    const { fake, remote, advance } = await openShopify();
    let calls = 0;
    fake.beforeCall = () => void calls++;
    await Promise.all([remote.countProducts(), remote.countProducts()]);
    await remote.countProducts();
    expect(calls).toBe(4);
    advance(DAY_MS);
    await remote.countProducts();
    expect(calls).toBe(6);
  });

  test("is renewed to find a scope that has been added since", async () => {
    const { fake, remote } = await openShopify();
    fake.app.scopes = ["write_orders"];
    await expect(remote.countProducts()).rejects.toThrow("lacks read_products");
    fake.app.scopes.push("read_products");
    expect(await remote.countProducts()).toBe(1);
  });

  test("of an app that is removed is revoked, until it is installed again", async () => {
    const { fake, remote } = await openShopify();
    await remote.countProducts();
    fake.revoke();
    await expect(remote.countProducts()).rejects.toMatchObject({ kind: "revoked" });
    fake.mend();
    expect(await remote.countProducts()).toBe(1);
  });
});

test.each(["maintenance_page", "firewall_page", "server_error", "lost_answer"] as const)(
  "a %s is an outage, never no such order, an empty catalogue or wrong credentials",
  async (fault) => {
    const { fake, remote, reopen, order } = await openShopify();
    const { id, number, email } = await order();
    fake.fail(fault, { times: Infinity });
    const reads = [
      ...[remote.readOrder(id), remote.ordersNumbered(number), remote.ordersOf(email), remote.listOrders(ALL)],
      ...[remote.listProducts(ALL), remote.readProducts(["1"]), remote.readPolicies(), reopen().check()],
    ];
    const outcomes = await Promise.allSettled(reads);
    expect(outcomes.map(({ reason }) => reason?.kind)).toEqual(reads.map(() => "down"));
  },
);

describe("a throttle", () => {
  test("that is short is waited out", async () => {
    const { fake, remote, order } = await openShopify();
    const { id } = await order();
    fake.fail("throttle", { times: 2 });
    expect(await remote.readOrder(id)).toMatchObject({ id });
  });

  test("does not meet a buyer's order in the middle of a sweep, which rests between its pages", async () => {
    const { fake, remote } = await openShopify({ bucket: { size: 600, restoreRate: 80 } });
    fake.fill(1200, 1);
    const left: number[] = [];
    fake.beforeCall = (kind) => void (kind === "products" && left.push(fake.app.bucket.status().currentlyAvailable));
    let page = await remote.listProducts(ALL);
    while (page.next !== null) page = await remote.listProducts({ since: null, cursor: page.next });
    expect(left).toHaveLength(13);
    expect(Math.min(...left)).toBeGreaterThanOrEqual(295);
  });

  test("that is long is passed on, with how long the bucket needs", async () => {
    const { remote, order } = await openShopify({ bucket: { size: 200, restoreRate: 1 } });
    const { id } = await order();
    const drain = async () => {
      for (let reads = 0; reads < 20; reads++) await remote.readOrder(id);
    };
    const trouble = await drain().catch((error) => error);
    expect(trouble).toMatchObject({ kind: "throttled" });
    expect(trouble.retryAfterMs).toBeGreaterThan(1000);
  });
});
