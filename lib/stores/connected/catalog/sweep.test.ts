import { describe, expect, test } from "vitest";
import { products } from "@/drizzle/schema/catalog";
import { ALERT_PATIENCE_MS } from "@/lib/operations/health/alerts";
import { openConnectedShop, openShopAndStore, STORE_KINDS } from "@/lib/testing/stores/connected-shop";
import { healthCheck, STORE_KETTLE, STORE_MUG, storeView, titlesOnSale } from "@/lib/testing/stores/mirrored";
import { SWEEP_CHORE } from "./ask-for-sweep";
import { SWEEP_EVERY_MS, sweepChore } from "./sweep";
import { SWEEP_LEASE_MS } from "./sweep-lease";

const NO_PUBLIC_ADDRESS = { env: { PUBLIC_URL: "http://shop.example" } };
/** Three pages, on either platform. */
const MANY = 250;

/** Runs `work` before the store answers for this page of the catalogue. Returns a count of the pages asked for. */
function beforePage(store, page, work) {
  const pages = { asked: 0 };
  store.beforeCall = async (kind) => {
    if (kind === "products" && ++pages.asked === page) await work();
  };
  return pages;
}

describe.each(STORE_KINDS)("%s", (kind) => {
  test("the first sync brings prices, stock and links, and a buyer finds them", async () => {
    const { shop, store } = await openShopAndStore(kind);
    await store.addProduct(STORE_KETTLE);
    expect(await shop.ops("PUT", "/store", store.credentials)).toMatchObject({ status: "syncing", syncedAt: null });
    await shop.runChore(SWEEP_CHORE);
    expect(await storeView(shop)).toMatchObject({ kind, status: "connected", progress: null, products: 1 });
    expect(await shop.variant("CK-L")).toMatchObject({ title: "Copper Kettle (Large)", priceMinor: 6000, stock: 0 });
    const found = await (await shop.buyer()).say("do you have a kettle");
    expect(found.surface("products").items).toMatchObject([
      { title: "Copper Kettle", priceMinor: 4500, url: expect.stringContaining(store.credentials.url) },
    ]);
  });

  test("with no public address, sweeps alone follow additions, prices, stock and deletions", async () => {
    const { shop, store, sweep } = await openConnectedShop(kind, NO_PUBLIC_ADDRESS);
    const [kettle, mug] = [await store.addProduct(STORE_KETTLE), await store.addProduct(STORE_MUG)];
    await sweep();
    expect(await titlesOnSale(shop)).toEqual(["Copper Kettle", "Enamel Mug"]);
    await store.changeVariant(kettle, "CK-S", { priceMinor: 4000, stock: 1 });
    await store.deleteProduct(mug);
    await store.addProduct({ title: "Tray", variants: [{ sku: "TRAY", priceMinor: 900 }] });
    await sweep();
    expect(await titlesOnSale(shop)).toEqual(["Copper Kettle", "Tray"]);
    expect(await shop.variant("CK-S")).toMatchObject({ priceMinor: 4000, stock: 1 });
    // The same count is out a second time.
    await store.deleteProduct(kettle);
    await sweep();
    expect(await titlesOnSale(shop)).toEqual(["Tray"]);
    expect(store.takeWebhooks()).toEqual([]);
    expect((await storeView(shop)).webhooks.status).toBe("off");
  });

  test("a periodic sweep reads only what has changed, and a day later the whole catalogue is read", async () => {
    const { shop, store, connect, sweep } = await openShopAndStore(kind);
    store.fill(MANY, 1);
    shop.app.advance(2 * SWEEP_EVERY_MS);
    await connect();
    const pages = beforePage(store, 0, () => {});
    await shop.runChore(SWEEP_CHORE);
    expect(pages.asked).toBe(0);
    await sweep();
    expect(pages.asked).toBe(1);
    shop.app.advance(24 * 3600_000);
    await sweep();
    expect(pages.asked).toBe(4);
  });

  test("a deleted product stays in the cart that holds it, as no longer sold, and goes once that is emptied", async () => {
    const { shop, store, sync } = await openConnectedShop(kind);
    const mug = await store.addProduct(STORE_MUG);
    await sync();
    const buyer = await shop.buyer({ EM: 2 });
    await store.deleteProduct(mug);
    await sync();
    expect((await shop.cart(buyer)).lines).toMatchObject([{ title: "Enamel Mug", sellable: false }]);
    expect((await shop.ops("GET", "/catalog/variants?sku=EM")).items).toEqual([]);
    expect((await shop.ops("GET", "/catalog/products")).items).toMatchObject([{ published: false, variants: 0 }]);
    await buyer.say("empty my cart");
    await sync();
    expect(await shop.app.db.$count(products)).toBe(0);
  });

  test.each(["throttle", "maintenance_page", "firewall_page", "server_error"] as const)(
    "a %s is tried again, and never taken for an empty catalogue",
    async (fault) => {
      const { shop, store, connect, sync, sweep } = await openShopAndStore(kind);
      const mug = await store.addProduct(STORE_MUG);
      await connect();
      const { syncedAt } = await storeView(shop);
      await store.changeVariant(mug, "EM", { priceMinor: 1500 });
      beforePage(store, 1, () => store.fail(fault, { times: 1000 }));
      await sync();
      await sweep();
      const status = fault === "throttle" ? "connected" : "unreachable";
      expect(await storeView(shop)).toMatchObject({ status, syncedAt, products: 1, trouble: expect.any(String) });
      const shown = await healthCheck(shop, fault === "throttle" ? "store_throttling" : "store_access");
      expect(shown.status).toBe("warning");

      store.mend();
      await sweep();
      expect(await storeView(shop)).toMatchObject({ status: "connected", trouble: null, progress: null });
      expect((await shop.variant("EM")).priceMinor).toBe(1500);
    },
  );

  test("a store that stays down is left alone between tries, and fails Health after half an hour", async () => {
    const { shop, store, sweep } = await openConnectedShop(kind);
    store.fail("server_error", { times: 1000 });
    await sweep();
    let calls = 0;
    store.beforeCall = () => void calls++;
    await shop.runChore(SWEEP_CHORE);
    expect(calls).toBe(0);
    expect((await healthCheck(shop, "store_lag")).status).toBe("ok");
    for (let minutes = 2; minutes <= 30; minutes += 2) await sweep();
    expect(await healthCheck(shop, "store_lag")).toMatchObject({
      status: "failing",
      detail: expect.stringContaining("32 min behind"),
    });
    store.mend();
    await sweep();
    expect((await healthCheck(shop, "store_lag")).status).toBe("ok");
  });

  test("a first sync that is slow does not fail Health, and one that a throttle has brought to a halt does", async () => {
    const { shop, store, connect, sweep } = await openShopAndStore(kind);
    store.fill(MANY, 1);
    beforePage(store, 1, () => {
      shop.app.advance(3600_000);
      beforePage(store, 1, () => store.fail("throttle", { times: 1000 }));
    });
    await connect();
    const slow = { status: "warning", detail: expect.stringContaining(`100 of ${MANY}`) };
    expect(await healthCheck(shop, "store_lag")).toMatchObject(slow);
    shop.app.advance(3600_000);
    await sweep();
    expect((await healthCheck(shop, "store_lag")).status).toBe("failing");
  });

  test("no product is skipped when others change while they are paged", async () => {
    const { shop, store, connect, sweep } = await openShopAndStore(kind, NO_PUBLIC_ADDRESS);
    const early = [];
    for (const sku of ["A", "B", "C"])
      early.push(await store.addProduct({ title: sku, variants: [{ sku, priceMinor: 100 }] }));
    store.fill(MANY, 1);
    beforePage(store, 2, async () => {
      await store.deleteProduct(early[0]);
      await store.deleteProduct(early[1]);
      await store.changeVariant(early[2], "C", { priceMinor: 200 });
      await store.addProduct(STORE_MUG);
    });
    await connect();
    expect((await storeView(shop)).products).toBe(MANY + 4);
    await sweep();
    expect((await storeView(shop)).products).toBe(MANY + 2);
    expect((await shop.variant("C")).priceMinor).toBe(200);
  });

  test("a sweep whose process is killed is taken over where it was, once its lease has run out", async () => {
    const { shop, store } = await openShopAndStore(kind);
    store.fill(MANY, 1);
    await shop.ops("PUT", "/store", store.credentials);
    const doomed = await shop.app.replica();
    const pages = beforePage(store, 3, () => doomed.kill());
    await sweepChore.run(doomed).catch(() => {});
    const { status, progress } = await storeView(shop);
    expect([status, progress.total]).toEqual(["syncing", MANY]);
    expect(progress.done).toBeGreaterThan(190);

    await shop.runChore(SWEEP_CHORE);
    expect(pages.asked).toBe(3);
    shop.app.advance(SWEEP_LEASE_MS);
    await shop.runChore(SWEEP_CHORE);
    expect(pages.asked).toBe(4);
    expect(await storeView(shop)).toMatchObject({ status: "connected", products: MANY });
  });

  test("a page that arrives after disconnecting is not written", async () => {
    const { shop, store, connect } = await openShopAndStore(kind);
    store.fill(MANY, 1);
    beforePage(store, 2, () => shop.ops("DELETE", "/store"));
    await connect();
    expect(await titlesOnSale(shop)).toEqual([]);
    expect(await shop.app.db.$count(products)).toBe(100);
  });

  test("when access is revoked, administrators are told once what to do, and it is tried until it is back", async () => {
    const { shop, store, connect, sweep } = await openShopAndStore(kind);
    await store.addProduct(STORE_MUG);
    await connect();
    const destination = { type: "email", name: "On call", target: "oncall@example.com", kinds: ["alert"] };
    await shop.ops("POST", "/notifications/destinations", destination);
    const told = async () =>
      (await shop.ops("GET", "/notifications/deliveries")).items
        .map(({ title }) => title)
        .filter((title) => /store/.test(title));
    store.revoke();
    for (let round = 0; round < 3; round++) {
      await sweep();
      await shop.runChore("health");
      shop.app.advance(20 * ALERT_PATIENCE_MS);
    }
    expect(await storeView(shop)).toMatchObject({ status: "revoked", products: 1 });
    expect(await told()).toEqual([expect.stringMatching(/^Health check failing: store access.*Settings → Store\.$/)]);

    store.mend();
    await sweep();
    await shop.runChore("health");
    expect((await storeView(shop)).status).toBe("connected");
    expect(await told()).toEqual(["Health check recovered: store access.", expect.any(String)]);
  });
});

test("a token that expires in the middle of a sweep is renewed, and the sweep goes on from where it was", async () => {
  const { shop, store, connect } = await openShopAndStore("shopify");
  store.fill(MANY, 1);
  const pages = beforePage(store, 2, store.expireToken);
  await connect();
  expect(await storeView(shop)).toMatchObject({ status: "connected", products: MANY, trouble: null });
  expect(pages.asked).toBe(4);
});
