import { describe, expect, test } from "vitest";
import { orderAccessSetting } from "@/lib/core/settings/shop";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { mailTo } from "@/lib/testing/mail";
import { newsFor, press } from "@/lib/testing/orders";
import { openConnectedShop, openShopAndStore } from "@/lib/testing/stores/connected-shop";
import { addShirt, orderAtStore, proveAndTrack, someonesAddress } from "@/lib/testing/stores/store-orders";
import { checkoutTag } from "./checkout-tag";
import { readConnection, withRemote } from "./connection";
import { copyOrder } from "./copy-order";

async function opened(kind, options) {
  const { shop, store, sweep, deliver } = await openConnectedShop(kind, options);
  const shirt = await addShirt(store);
  await sweep();
  const lines = [{ variantId: shirt.variants["SHIRT-S"], quantity: 2 }];
  return { shop, store, sweep, deliver, shirt, lines, copies: async () => (await shop.ops("GET", "/orders")).items };
}

const labels = ({ buttons }) => buttons.map(({ label }) => label);
const TRACK = { type: "track_order" };

describe.each(["shopify", "woocommerce"])("on %s", (kind) => {
  test("an order is found by the digits of its number, for its owner only", async () => {
    const { shop, store, lines, copies } = await opened(kind, { orderPrefix: "EU" });
    const address = someonesAddress();
    const { number } = await store.placeOrder({ lines, address, paid: true });
    const digits = number.replace("EU", "");
    const stranger = await orderAtStore(shop, store, { lines, paid: true });
    expect((await stranger.buyer.say(`where is order ${digits}?`)).surface("order")).toBeUndefined();
    expect(await copies()).toHaveLength(1);
    expect((await proveAndTrack(shop, await shop.buyer(), digits, address.email)).surface("order")).toMatchObject({
      number,
      totalMinor: 4000,
    });
  });

  test("no code goes to an address that only resembles a customer's", async () => {
    const { shop, store, lines } = await opened(kind);
    await store.placeOrder({ lines, address: { ...someonesAddress(), email: "joanna@example.com" }, paid: true });
    await press(await shop.buyer(), { ...TRACK, email: "anna@example.com" });
    expect(await mailTo(shop.app, "anna@example.com")).toEqual([]);
  });

  test("an order is read live each time, with its tracking, and staff get a link to it beside the case", async () => {
    const { shop, store, lines } = await opened(kind);
    const { buyer, remoteId } = await orderAtStore(shop, store, { lines, paid: true });
    await store.ship(remoteId, { carrier: "UPS", number: "1Z999" });
    const { text } = await buyer.say("where is my order?");
    expect(text).toMatch(/shipped.*1Z999/);
    expect(text).not.toMatch(/last updated/);
    await buyer.say("I want to talk to a person");
    const [{ id }] = await shop.list("cases", buyer);
    expect((await shop.ops("GET", `/cases/${id}/context`)).orders).toMatchObject([
      { adminUrl: expect.stringContaining(remoteId) },
    ]);
  });

  test.each(["maintenance_page", "firewall_page", "server_error"])(
    "a %s is never told as no such order, and the copy serves with its age",
    async (fault) => {
      const { shop, store, lines } = await opened(kind);
      const { buyer, address, number } = await orderAtStore(shop, store, { lines, paid: true });
      const later = await store.placeOrder({ lines, address, paid: true });
      shop.app.advance(5 * 60_000);
      store.fail(fault, { times: 99 });
      const unseen = await press(buyer, { ...TRACK, orderNumber: later.number });
      expect([unseen.text, labels(unseen)]).toEqual([expect.stringMatching(/^I can't reach/), ["Talk to a person"]]);
      const copy = await press(buyer, { type: "cancel_order", orderNumber: number });
      expect(copy.text).toMatch(/may be out of date.*5 minutes ago/);
      expect(copy.surface("confirmation")).toBeUndefined();
      store.mend();
      expect((await press(buyer, { ...TRACK, orderNumber: later.number })).surface("order").number).toBe(later.number);
    },
  );

  test("with access revoked, buyers are offered a person", async () => {
    const { shop, store } = await opened(kind);
    store.revoke();
    const buyer = await shop.buyer({ "SHIRT-S": 1 });
    expect(labels(await press(buyer, { ...TRACK, email: "someone@example.com" }))).toContain("Talk to a person");
    const checkout = await press(buyer, { type: "checkout" });
    expect([checkout.surface("link"), labels(checkout)]).toEqual([undefined, ["Talk to a person"]]);
  });

  test("an order in another currency, of a product since deleted, is shown as it was bought", async () => {
    const { shop, store, shirt, lines, sweep } = await opened(kind);
    const { buyer } = await orderAtStore(shop, store, { lines, paid: true, currency: "EUR" });
    await store.deleteProduct(shirt);
    await sweep();
    expect((await press(buyer, TRACK)).surface("order")).toMatchObject({
      currency: "EUR",
      lines: [{ title: expect.stringContaining("Linen Shirt"), quantity: 2 }],
    });
    expect(labels(await press(buyer, { type: "edit_order", lines: [] }))).toContain("Talk to a person");
  });

  test("an order with no email opens to nobody, and its postcode tells its status where the shop allows that", async () => {
    const { shop, store, lines } = await opened(kind, { orderPrefix: "EU" });
    await shop.set(orderAccessSetting, { statusByPostcode: true });
    const address = { ...someonesAddress(), email: "" };
    const { number: orderNumber } = await store.placeOrder({ lines, address, paid: true });
    const { buyer } = await orderAtStore(shop, store, { lines, paid: true });
    const turn = await press(buyer, { ...TRACK, orderNumber: orderNumber.slice(2), postalCode: address.postalCode });
    expect([turn.text, turn.surface("order")]).toEqual([expect.stringContaining(orderNumber), undefined]);
    expect((await press(buyer, { ...TRACK, orderNumber })).surface("order")).toBeUndefined();
  });

  test("an older read never overwrites a newer one", async () => {
    const { shop, store, lines } = await opened(kind);
    const { buyer, remoteId, read } = await orderAtStore(shop, store, { lines, paid: true });
    const [connection, readAt] = [await readConnection(shop.app), shop.app.now()];
    const old = await withRemote(shop.app, connection, (remote) => remote.readOrder(remoteId));
    await store.ship(remoteId);
    await press(buyer, TRACK);
    await copyOrder(shop.app, connection, old, readAt);
    expect((await read()).status).toBe("shipped");
  });

  test("an imported order is adopted by its number, and a later report leaves it alone", async () => {
    const { shop, store, lines, copies, sweep } = await opened(kind);
    const address = someonesAddress();
    const { id: remoteId, number } = await store.placeOrder({ lines, address, paid: true });
    await store.refund(remoteId, 500);
    const report = {
      ...{ number: `#${number}`, email: address.email, status: "placed", placedAt: new Date().toISOString() },
      ...{
        lines: [{ sku: "SHIRT-S", title: "Shirt", quantity: 2, unitMinor: 2000 }],
        totalMinor: 4000,
        paid: true,
        refundedMinor: 500,
      },
    };
    await shop.ops("POST", "/orders/external", { orders: [report] });
    const [{ id }] = await copies();
    await sweep();
    expect(await shop.ops("POST", "/orders/external", { orders: [report] })).toMatchObject({ created: 0, stale: 1 });
    expect(await copies()).toMatchObject([{ id, source: kind }]);
    expect(await shop.ops("GET", `/orders/${id}`)).toMatchObject({
      paidMinor: 4000,
      refundedMinor: 500,
      lines: [{ quantity: 2 }],
    });
    expect(await findMismatches(shop.app)).toEqual([]);
  });

  test("connecting adopts the imported orders that the store has, and no namesake from another shop", async () => {
    const { shop, store, connect } = await openShopAndStore(kind);
    const lines = [{ variantId: (await addShirt(store)).variants["SHIRT-S"], quantity: 1 }];
    const reports = [];
    for (let made = 0; made < 12; made++) {
      const address = someonesAddress();
      const { number } = await store.placeOrder({ lines, address, paid: false });
      const email = made === 0 ? "namesake@example.com" : address.email;
      const bought = [{ title: "Shirt", quantity: 1, unitMinor: 2000 }];
      reports.push({
        number: `#${number}`,
        email,
        status: "placed",
        placedAt: new Date().toISOString(),
        lines: bought,
        totalMinor: 2000,
        paid: false,
      });
    }
    await shop.ops("POST", "/orders/external", { orders: reports });
    shop.app.advance(3600_000);
    await connect();
    const { items } = await shop.ops("GET", "/orders");
    expect(items.map(({ source }) => source).sort()).toEqual(["external", ...Array(11).fill(kind)]);
  });

  test("the cart goes to the store's checkout, and the order is credited to the chat but not opened to it", async () => {
    const { shop, store, lines, copies, sweep, deliver } = await opened(kind);
    await store.placeOrder({ lines, address: someonesAddress(), paid: true, tag: "conv_forged-00" });
    const buyer = await shop.buyer();
    await buyer.say("do you have linen shirts?");
    await buyer.say("add 2 in size M");
    const turn = await buyer.say("check out");
    expect([turn.surface("form"), turn.surface("confirmation")]).toEqual([undefined, undefined]);
    expect((await buyer.say("I want express shipping")).text).toMatch(/at the shop's own checkout/);
    const { id: remoteId, number } = await store.checkOut(turn.surface("link").url, someonesAddress());
    await deliver();
    await store.ship(remoteId, { number: "1Z999" });
    await sweep();

    expect(await newsFor(shop, buyer)).toBe(`Thank you! The shop has your order ${number}.`);
    expect([(await shop.cart(buyer)).lines, await copies()]).toMatchObject([
      [],
      [{ number, conversationId: buyer.id, totalMinor: 4000 }],
    ]);
    expect((await press(buyer, { ...TRACK, orderNumber: number })).surface("order")).toBeUndefined();
    expect((await shop.ops("GET", "/reports/revenue/rows")).items).toMatchObject([
      { conversationId: buyer.id, value: 4000 },
    ]);
    expect((await shop.ops("GET", "/reports/outcomes/rows?group=ordered")).items).toMatchObject([
      { conversationId: buyer.id, about: "Ordered at the store's checkout" },
    ]);
    expect(await findMismatches(shop.app)).toEqual([]);
  });
});

describe("Shopify's privacy webhooks", () => {
  async function withCustomer() {
    const { shop, store, lines, sweep, deliver } = await opened("shopify");
    const order = await orderAtStore(shop, store, { lines, paid: true });
    const send = async (topic) => {
      await deliver([store.privacyRequest(topic, { email: order.address.email, orderIds: [order.remoteId] })]);
      await shop.runChore("erasures");
    };
    return { shop, store, order, send, sweep };
  }

  test("an order with no email is erased by its id", async () => {
    const { shop, store, lines, deliver } = await opened("shopify");
    const tag = checkoutTag(shop.app, (await shop.buyer()).id);
    const { id } = await store.placeOrder({ lines, address: { ...someonesAddress(), email: "" }, paid: true, tag });
    await deliver();
    const names = async () => (await shop.ops("GET", "/orders")).items.map(({ name }) => name);
    expect(await names()).toEqual([someonesAddress().name]);
    await deliver([store.privacyRequest("customers/redact", { email: null, orderIds: [id] })]);
    await shop.runChore("erasures");
    expect(await names()).toEqual([null]);
  });

  test("a request for data reaches an administrator once", async () => {
    const { shop, order, send } = await withCustomer();
    await send("customers/data_request");
    const { length } = (await shop.ops("GET", "/cases")).items;
    await send("customers/data_request");
    expect([length > 0, (await shop.ops("GET", "/cases")).items.length]).toEqual([true, length]);
    expect((await order.read()).email).toBe(order.address.email);
  });

  test.each(["customers/redact", "shop/redact"])("%s erases, and no later read brings it back", async (topic) => {
    const { shop, store, order, send, sweep } = await withCustomer();
    await send(topic);
    await store.ship(order.remoteId, { number: "1Z999" });
    await sweep();
    const erased = await order.read();
    expect(erased).toMatchObject({ status: "shipped", email: null, address: null });
    expect(JSON.stringify([erased, await shop.app.db.execute("select payload from outbox")])).not.toMatch(
      new RegExp(`1Z999|${order.address.email}`),
    );
  });
});

test("a WooCommerce checkout that is not paid yet is no sale, and a deleted order is not told as live", async () => {
  const { shop, store, lines, sweep, copies } = await opened("woocommerce");
  const { buyer, remoteId } = await orderAtStore(shop, store, { lines, paid: false });
  const { id } = await store.placeOrder({
    lines,
    address: someonesAddress(),
    paid: false,
    tag: checkoutTag(shop.app, buyer.id),
  });
  await store.rest("PUT", `orders/${id}`, { status: "failed" });
  await sweep();
  expect(await copies()).toHaveLength(1);
  await store.rest("PUT", `orders/${remoteId}`, { status: "trash" });
  expect((await press(buyer, TRACK)).text).toMatch(/no longer shows/);
});
