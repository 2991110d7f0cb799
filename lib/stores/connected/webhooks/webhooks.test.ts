import { like } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { outbox } from "@/drizzle/schema/platform";
import { LIMITS } from "@/lib/core/limits";
import { SWEEP_CHORE } from "@/lib/stores/connected/catalog/ask-for-sweep";
import { UPKEEP_EVERY_MS } from "@/lib/stores/connected/catalog/sweep";
import { http } from "@/lib/testing/http";
import { openConnectedShop, postWebhook, STORE_KINDS } from "@/lib/testing/stores/connected-shop";
import { healthCheck, STORE_MUG, storeView, titlesOnSale } from "@/lib/testing/stores/mirrored";
import { NOTICES_WAITING } from "./receive";
import { webhookUrlFor } from "./subscribe";

const PATH = "/api/webhooks/store";

const effectsOf = (shop) => shop.app.db.select().from(outbox).where(like(outbox.kind, "%notice"));
const webhookStatus = async (shop) => (await storeView(shop)).webhooks.status;

/** Runs the sweep that a webhook has asked for, well before the periodic one. */
async function promptSweep(shop) {
  shop.app.advance(5000);
  await shop.runChore(SWEEP_CHORE);
}

test.each([
  ["https://chat.example.com", "https://shop.example.com", `https://chat.example.com${PATH}`],
  ["http://127.0.0.1:3000", "https://localhost:8443", `http://127.0.0.1:3000${PATH}`],
  ["http://[::1]:3000", "https://127.0.0.1", `http://[::1]:3000${PATH}`],
  ["https://localhost", "https://shop.example.com", null],
  ["http://chat.example.com", "https://shop.example.com", null],
])("from %s, the store at %s is given %s", (ours, theirs, expected) => {
  expect(webhookUrlFor(ours, theirs)).toBe(expected);
});

describe.each(STORE_KINDS)("%s", (kind) => {
  test("a webhook is answered once it is saved, and brings a new product, price, stock and deletion", async () => {
    const { shop, store, deliver, sweep } = await openConnectedShop(kind);
    const mug = await store.addProduct(STORE_MUG);
    for (const webhook of store.takeWebhooks()) expect((await postWebhook(shop, webhook)).status).toBe(200);
    expect(await effectsOf(shop)).toMatchObject([{ kind: "store_notice", status: "pending" }]);
    await shop.settle();
    expect(await titlesOnSale(shop)).toEqual(["Enamel Mug"]);

    await store.changeVariant(mug, "EM", { priceMinor: 1300, stock: 2 });
    await deliver();
    await promptSweep(shop);
    expect(await shop.variant("EM")).toMatchObject({ priceMinor: 1300, stock: 2 });
    await store.deleteProduct(mug);
    await deliver();
    expect(await titlesOnSale(shop)).toEqual([]);
    await sweep();
    expect((await storeView(shop)).webhooks).toEqual({ status: "live", lastAt: expect.any(String) });
  });

  test("repeated, and in reverse, they leave what the store has now", async () => {
    const { shop, store, deliver } = await openConnectedShop(kind);
    const [mug, gone] = [
      await store.addProduct(STORE_MUG),
      await store.addProduct({ title: "Gone", variants: [{ sku: "G", priceMinor: 1 }] }),
    ];
    for (const priceMinor of [1300, 1400]) await store.changeVariant(mug, "EM", { priceMinor });
    await store.deleteProduct(gone);
    const webhooks = store.takeWebhooks().reverse();
    for (const webhook of [...webhooks, ...webhooks]) await deliver([webhook]);
    expect(await titlesOnSale(shop)).toEqual(["Enamel Mug"]);
    expect((await shop.variant("EM")).priceMinor).toBe(1400);
  });

  test("when they stop, the sweep catches up, and Health says so until one arrives", async () => {
    const { shop, store, deliver, sweep } = await openConnectedShop(kind);
    store.killWebhooks();
    const mug = await store.addProduct(STORE_MUG);
    await sweep();
    expect(await titlesOnSale(shop)).toEqual(["Enamel Mug"]);
    expect([await webhookStatus(shop), (await healthCheck(shop, "store_webhooks")).status]).toEqual([
      "dead",
      "warning",
    ]);

    await sweep();
    expect(await webhookStatus(shop)).toBe("dead");
    await store.changeVariant(mug, "EM", { priceMinor: 1300 });
    await deliver();
    expect([await webhookStatus(shop), (await healthCheck(shop, "store_webhooks")).status]).toEqual(["live", "ok"]);
  });

  test("ones that the store has stopped are found and revived, though nothing has changed", async () => {
    const { shop, store, sweep } = await openConnectedShop(kind);
    store.killWebhooks();
    shop.app.advance(UPKEEP_EVERY_MS);
    await sweep();
    expect(await webhookStatus(shop)).toBe("dead");
    await store.addProduct(STORE_MUG);
    expect(store.takeWebhooks()).not.toEqual([]);
  });

  test("a flood is collapsed into a sweep, and loses nothing", async () => {
    const { shop, store } = await openConnectedShop(kind);
    for (let made = 0; made < NOTICES_WAITING + 5; made++)
      await store.addProduct({ title: `Tray ${made}`, variants: [{ sku: `T${made}`, priceMinor: 100 }] });
    for (const webhook of store.takeWebhooks()) await postWebhook(shop, webhook);
    expect(await effectsOf(shop)).toHaveLength(NOTICES_WAITING);
    await promptSweep(shop);
    expect(await storeView(shop)).toMatchObject({ products: NOTICES_WAITING + 5, webhooks: { status: "live" } });
  });

  test("a notice that meets a store that is down is left to a sweep", async () => {
    const { shop, store, deliver } = await openConnectedShop(kind);
    await store.addProduct(STORE_MUG);
    store.fail("maintenance_page", { times: 100 });
    await deliver();
    store.mend();
    await promptSweep(shop);
    expect(await storeView(shop)).toMatchObject({ products: 1, webhooks: { status: "live" } });
  });

  test("what the store did not sign is refused, and WooCommerce's ping is answered and changes nothing", async () => {
    const { shop, store } = await openConnectedShop(kind);
    store.takeWebhooks();
    await store.addProduct(STORE_MUG);
    const [webhook] = store.takeWebhooks();
    const post = async (body, headers = Object.fromEntries(webhook.headers)) =>
      (await http(shop.app, "POST", PATH, { body, headers })).status;
    const signed = await webhook.text();
    expect([await post(`${signed} `), await post(signed, {})]).toEqual([401, 401]);
    expect(await post(Buffer.alloc(LIMITS.webhookBodyBytes + 1))).toBe(413);
    expect(await post("webhook_id=7", { "content-type": "application/x-www-form-urlencoded" })).toBe(200);
    expect([await effectsOf(shop), (await storeView(shop)).webhooks.lastAt]).toEqual([[], null]);
    await shop.ops("DELETE", "/store");
    expect(await post(signed)).toBe(401);
  });
});

test("Shopify's word that the app is uninstalled is checked, and then shown", async () => {
  const { shop, store, deliver } = await openConnectedShop("shopify");
  store.revoke();
  const uninstalled = store.takeWebhooks();
  await deliver(uninstalled);
  expect((await storeView(shop)).status).toBe("revoked");
  store.mend();
  await deliver(uninstalled);
  expect((await storeView(shop)).status).toBe("connected");
});

test("a privacy request is saved once, and its email does not outlive its handling", async () => {
  const { shop, store } = await openConnectedShop("shopify");
  const request = store.privacyRequest("customers/redact", { email: "ines@example.com" });
  for (const _ of [1, 2]) await postWebhook(shop, request);
  expect(await effectsOf(shop)).toMatchObject([{ payload: { email: "ines@example.com" } }]);
  await shop.settle();
  expect(await effectsOf(shop)).toMatchObject([{ status: "done" }]);
  expect(JSON.stringify(await effectsOf(shop))).not.toContain("ines");
});
