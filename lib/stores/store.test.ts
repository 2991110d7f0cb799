import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { readOrder, readTimeline } from "@/lib/commerce/orders/queries/read-order";
import { storeApprovalsSetting } from "@/lib/core/settings/store";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { advanceOrder, newsFor, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { startFakeShopify } from "@/lib/testing/stores/shopify/fake";
import { shopifyMerchant } from "@/lib/testing/stores/shopify/merchant";
import { addShirt, orderAtStore, proveAndTrack, someonesAddress, written } from "@/lib/testing/stores/store-orders";
import { startFakeWooCommerce } from "@/lib/testing/stores/woocommerce/fake";
import { wooMerchant } from "@/lib/testing/stores/woocommerce/merchant";
import { SWEEP_CHORE } from "./connected/catalog/ask-for-sweep";
import { storeOf } from "./store-of";

// The one contract of the Store port, as a buyer meets it. Each store gives orders of two small shirts, and ships them.

const RUN = randomUUID().slice(0, 6).toUpperCase();
const [SMALL, MEDIUM] = [`${RUN}-S`, `${RUN}-M`];
const variants = [SMALL, MEDIUM].map((sku) => ({ sku, options: [sku.at(-1)], priceMinor: 2000, stock: 200 }));

async function builtIn() {
  const shop = await openSharedShop({ products: [{ title: "Linen Shirt", optionNames: ["Size"], variants }] });
  return {
    shop,
    order: (paid) => placedOrder(shop, { [SMALL]: 2 }, ...(paid ? ["paid"] : [])),
    ship: ({ id }) => advanceOrder(shop, id, "shipped"),
  };
}

async function reported() {
  const shop = await openSharedShop({ products: [{ title: "Linen Shirt", optionNames: ["Size"], variants }] });
  async function order(paid) {
    const [number, address, buyer] = [
      `R${Math.random().toString().slice(2, 9)}`,
      someonesAddress(),
      await shop.buyer(),
    ];
    const lines = [{ title: "Linen Shirt (S)", quantity: 2, unitMinor: 2000 }];
    const placed = { status: "placed", placedAt: new Date().toISOString() };
    await shop.ops("POST", "/orders/external", {
      orders: [{ number, lines, email: address.email, address, totalMinor: 4000, paid, ...placed }],
    });
    await proveAndTrack(shop, buyer, number, address.email);
    const { id } = (await shop.ops("GET", `/orders?q=${number}`)).items[0];
    return { buyer, id, number, address, read: () => readOrder(shop.app, id) };
  }
  return { shop, order, ship: ({ id }) => advanceOrder(shop, id, "shipped") };
}

async function connected(merchant) {
  const shop = await openSharedShop({ products: [] });
  const shirt = await addShirt(merchant, RUN);
  afterAll(() => merchant.deleteProduct(shirt).finally(() => merchant.close?.()));
  await shop.ops("PUT", "/store", merchant.credentials);
  afterAll(() => shop.call("DELETE", "/store"));
  await shop.runChore(SWEEP_CHORE);
  await shop.set(storeApprovalsSetting, { edit: "buyer", exchange: "buyer" });
  return {
    ...{ shop, merchant },
    order: (paid) => orderAtStore(shop, merchant, { lines: [{ variantId: shirt.variants[SMALL], quantity: 2 }], paid }),
    ship: ({ remoteId }) => merchant.ship(remoteId),
  };
}

const { TEST_WOOCOMMERCE_URL: woo, TEST_WOOCOMMERCE_KEY: key, TEST_WOOCOMMERCE_SECRET: secret } = process.env;
const {
  TEST_SHOPIFY_URL: shopify,
  TEST_SHOPIFY_CLIENT_ID: clientId,
  TEST_SHOPIFY_CLIENT_SECRET: clientSecret,
} = process.env;
const trial =
  (woo && wooMerchant({ kind: "woocommerce", url: woo, key, secret })) ||
  (shopify && shopifyMerchant({ kind: "shopify", url: shopify, clientId, clientSecret }));

const STORES = trial
  ? { [`trial ${trial.credentials.kind}`]: await connected(trial) }
  : {
      "built-in": await builtIn(),
      reported: await reported(),
      Shopify: await connected(await startFakeShopify()),
      WooCommerce: await connected(await startFakeWooCommerce()),
    };

const CHANGES = [
  { type: "cancel", command: () => ({ type: "cancel_order" }), done: (order) => order.status === "cancelled" },
  {
    type: "readdress",
    command: ({ address }) => ({ type: "change_address", address: { ...address, line1: "4 Quince Lane" } }),
    done: (order) => order.address.line1 === "4 Quince Lane",
  },
];

describe.each(Object.entries(STORES))("the %s store", (_, { shop, order: newOrder, ship, merchant }) => {
  const ask = (order, command) => press(order.buyer, { ...command, orderNumber: order.number });
  const can = async (order, capability) => storeOf(await order.read()).can.has(capability);
  const actionOf = async ({ buyer }, { actionId }) =>
    (await shop.list("actions", buyer)).find(({ id }) => id === actionId);
  async function confirm(order, summary) {
    await order.buyer.confirm(summary);
    await written(shop, order);
  }

  test("shows an order to its owner, and to nobody else", async () => {
    const order = await newOrder(false);
    expect((await ask(order, { type: "track_order" })).surface("order")).toMatchObject({
      number: order.number,
      status: "placed",
    });
    const stranger = await newOrder(false);
    expect(
      (await ask({ ...stranger, number: order.number }, { type: "track_order" })).surface("order"),
    ).toBeUndefined();
  });

  test.each(CHANGES)("does $type if it can, and otherwise files a request", async ({ type, command, done }) => {
    const order = await newOrder(false);
    const summary = summaryIn(await ask(order, command(order)));
    expect(done(await order.read())).toBe(false);
    await confirm(order, summary);
    const [changed, isAble] = [await order.read(), await can(order, type)];
    expect([done(changed), !changed.cancelRequestedAt && !changed.requestedAddress]).toEqual([isAble, isAble]);
    expect((await actionOf(order, summary)).status).toBe("completed");
    expect((await readTimeline(shop.app, order.id)).map(({ by }) => by.actionId)).toContain(summary.actionId);
  });

  test.each(CHANGES)(
    "writes no $type to an order that ships between the summary and the tap",
    async ({ command, done }) => {
      const order = await newOrder(false);
      const summary = summaryIn(await ask(order, command(order)));
      await ship(order);
      const { text } = await order.buyer.confirm(summary);
      await written(shop, order);
      expect(text + (await newsFor(shop, order.buyer))).toMatch(/shipped/);
      expect([done(await order.read()), (await order.read()).status]).toEqual([false, "shipped"]);
      expect((await actionOf(order, summary)).status).toMatch(/invalidated|failed/);
    },
  );

  test("takes one of two cancellations that race", async () => {
    const order = await (await newOrder(false)).read();
    const { id: conversationId } = await shop.buyer();
    const cancel = () =>
      storeOf(order).change(
        shop.app,
        order.id,
        { type: "cancel" },
        { type: "buyer", conversationId, actionId: randomUUID() },
      );
    expect((await Promise.all([cancel(), cancel()])).filter(({ ok }) => ok)).toHaveLength(1);
    await written(shop, { read: () => readOrder(shop.app, order.id) });
  });

  test("edits for the total that was shown if it can, and otherwise leaves that to staff", async () => {
    const order = await newOrder(false);
    const lines = [
      { variantId: (await shop.variant(SMALL)).id, quantity: 1 },
      { variantId: (await shop.variant(MEDIUM)).id, quantity: 2 },
    ];
    const turn = await ask(order, { type: "edit_order", lines });
    if (!(await can(order, "edit"))) return void expect(await shop.list("cases", order.buyer)).toHaveLength(1);
    await confirm(order, summaryIn(turn));
    const edited = await order.read();
    expect(edited.lines.map(({ sku, quantity }) => [sku, quantity])).toEqual([
      [SMALL, 1],
      [MEDIUM, 2],
    ]);
    expect(edited.totalMinor).toBe(summaryIn(turn).totalMinor);
  });

  test("takes an exchange if it can, and otherwise leaves that to staff", async () => {
    const order = await newOrder(true);
    await ship(order);
    const swaps = [
      { lineId: (await order.read()).lines[0].id, quantity: 1, variantId: (await shop.variant(MEDIUM)).id },
    ];
    const turn = await ask(order, { type: "exchange_item", swaps, reasonKind: "misfit" });
    if (!(await can(order, "exchange"))) return void expect(await shop.list("cases", order.buyer)).toHaveLength(1);
    await confirm(order, summaryIn(turn));
    expect((await actionOf(order, summaryIn(turn))).status).toBe("completed");
    expect((await shop.ops("GET", `/orders/${order.id}`)).lines[0].exchangedQuantity).toBe(1);
  });

  test("moves no money on a request, and on approval only if it pays back by itself", async () => {
    const order = await newOrder(true);
    await ship(order);
    const lines = [{ lineId: (await order.read()).lines[0].id, quantity: 1 }];
    const summary = summaryIn(
      await ask(order, { type: "request_refund", lines, reason: "Too small", reasonKind: "misfit" }),
    );
    await confirm(order, summary);
    const { refunds, refundedMinor } = await order.read();
    expect([refunds.map(({ status }) => status), refundedMinor]).toEqual([["requested"], 0]);
    await shop.ops("POST", `/refunds/${refunds[0].id}/approve`, {});
    await written(shop, order);
    expect((await order.read()).refundedMinor).toBe((await can(order, "connected")) ? summary.totalMinor : 0);
  });

  test("lists its orders to be shipped and paid for here only if it can do those", async () => {
    const order = await newOrder(false);
    const listed = async (view) =>
      (await shop.ops("GET", `/orders?view=${view}`)).items.some(({ id }) => id === order.id);
    expect([await listed("to_ship"), await listed("awaiting_payment")]).toEqual([
      await can(order, "fulfil"),
      await can(order, "settle"),
    ]);
  });

  test.runIf(merchant)("has its catalogue mirrored: a product, its price and stock, and its deletion", async () => {
    const sku = `${RUN}-JUG`;
    const mirrored = async () => {
      await shop.ops("POST", "/store/sync");
      await shop.runChore(SWEEP_CHORE);
      return (await shop.ops("GET", `/catalog/variants?sku=${sku}`)).items;
    };
    const soon = { timeout: 60_000, interval: 2000 };
    const jug = await merchant.addProduct({
      title: "Salt & Pepper Jug",
      variants: [{ sku, priceMinor: 1250, stock: 4 }],
    });
    await expect.poll(mirrored, soon).toMatchObject([{ title: "Salt & Pepper Jug", priceMinor: 1250, stock: 4 }]);
    await merchant.changeVariant(jug, sku, { priceMinor: 999, stock: 0 });
    await expect.poll(mirrored, soon).toMatchObject([{ priceMinor: 999, stock: 0 }]);
    await merchant.deleteProduct(jug);
    await expect.poll(mirrored, soon).toEqual([]);
  });

  test("leaves records that agree, but for the race's made-up consent", async () => {
    expect((await findMismatches(shop.app)).map(({ check }) => check)).toEqual(["write_without_consent"]);
  });
});
