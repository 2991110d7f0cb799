import { describe, expect, test } from "vitest";
import type { EditLine, StoreChange } from "@/lib/core/vocabulary/store-changes";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import { JO, type OpenShopify, openShopify } from "@/lib/testing/stores/shopify/open-store";
import { MANUAL_GATEWAY } from "@/lib/testing/stores/shopify/order-node";
import { fulfil } from "@/lib/testing/stores/shopify/orders";

const refusal = (words: string) => ({ ok: false, message: expect.stringContaining(words) });
const units = ({ lines }: RemoteOrder, quantity: number) => [{ lineId: lines[0].id, quantity }];
const refund = (amountMinor: number, lines = [], returnKey = null): StoreChange => ({
  type: "refund",
  amountMinor,
  lines,
  returnKey,
});

/** Makes the change, and gives the order that shows it. */
async function make(
  { remote, read }: OpenShopify,
  id: string,
  change: StoreChange,
  key = crypto.randomUUID(),
): Promise<RemoteOrder> {
  const before = await read(id);
  expect(await remote.lookUp(before, change, key)).toBe("not_done");
  expect(await remote.change(before, change, key)).toMatchObject({ ok: true });
  const after = await read(id);
  expect(await remote.lookUp(after, change, key)).toBe("done");
  return after;
}

describe("cancelling", () => {
  test.each([true, false])(
    "an order that is paid: %s restocks it, refunds it, and keeps what was ordered",
    async (paid) => {
      const store = await openShopify();
      const order = await store.order({ paid });
      const after = await make(store, order.id, { type: "cancel", refundMinor: order.paidMinor });
      expect(after).toMatchObject({ status: "cancelled", totalMinor: 4000, lines: order.lines, payUrl: null });
      expect(after.refunds.map(({ amountMinor }) => amountMinor)).toEqual(paid ? [4000] : []);
      expect(store.stockOf(store.small)).toBe(10);
    },
  );

  test("is not done until Shopify's job is", async () => {
    const { fake, remote, order, read } = await openShopify();
    const [placed, change] = [await order(), { type: "cancel", refundMinor: 4000 } as const];
    const finish = fake.holdJobs();
    expect(await remote.change(placed, change, "key")).toMatchObject({ ok: true });
    expect(await remote.lookUp(await read(placed.id), change, "key")).toBe("not_done");
    finish();
    expect(await remote.lookUp(await read(placed.id), change, "key")).toBe("done");
  });

  test("is not done by a cancellation that kept the money", async () => {
    const { fake, remote, order, read } = await openShopify();
    const { id } = await order();
    fake.shop.orders[0].cancelledAt = fake.shop.stamp();
    expect(await remote.lookUp(await read(id), { type: "cancel", refundMinor: 4000 }, "key")).toBe("not_done");
  });

  test("is refused for another amount than was agreed, and for an order that ships after it was read", async () => {
    const { fake, remote, order } = await openShopify();
    const placed = await order();
    expect(await remote.change(placed, { type: "cancel", refundMinor: 3000 }, "key")).toMatchObject(
      refusal("not what was"),
    );
    await fake.ship(placed.id);
    expect(await remote.change(placed, { type: "cancel", refundMinor: 4000 }, "key")).toMatchObject(
      refusal("fulfillments"),
    );
    expect(fake.orderWrites).toEqual([]);
  });
});

test.each([{ type: "cancel", refundMinor: 4000 } as const, refund(100)])(
  "a $type does not record cash as paid back",
  async (change) => {
    const { fake, remote, order } = await openShopify();
    const placed = await order();
    fake.shop.orders[0].payments[0].gateway = MANUAL_GATEWAY;
    expect(await remote.change(placed, change, "key")).toMatchObject(refusal("by hand"));
    expect(fake.orderWrites).toEqual([]);
  },
);

describe("a new address", () => {
  const LONDON = {
    ...{ name: "Cher", email: JO.email, phone: "+44 20 7946 0000", line1: "5 King St" },
    ...{ city: "London", region: "Greater London", postalCode: "n1 9gu", country: "GB" },
  };

  test("leaves nothing of the old, and is done though Shopify tidies it", async () => {
    const store = await openShopify();
    const { id } = await store.order();
    store.fake.shop.orders[0].address.company = "Acme";
    const { address } = await make(store, id, { type: "readdress", address: LONDON });
    expect(address).toEqual({ ...LONDON, phone: "+442079460000", region: "", postalCode: "N1 9GU" });
    expect(store.fake.shop.orders[0].address.company).toBe("");
  });

  test.each([
    { line2: undefined },
    { line2: "Flat 2-1" },
    { name: "Jo Park" },
    { phone: "+15035550100" },
    { region: "WA" },
  ])("that differs only by %o is written, and keeps the company", async (fields) => {
    const store = await openShopify();
    const { id } = await store.order();
    store.fake.shop.orders[0].address.company = "Acme";
    expect((await make(store, id, { type: "readdress", address: { ...JO, ...fields } })).address).toEqual({
      ...JO,
      ...fields,
    });
    expect(store.fake.shop.orders[0].address.company).toBe("Acme");
  });
});

describe("an edit", () => {
  const swap = ({ small, medium }: OpenShopify, order: RemoteOrder): EditLine[] => [
    { ...units(order, 1)[0], variantId: small, unitMinor: 2000 },
    { lineId: null, variantId: medium, quantity: 1, unitMinor: 2500 },
  ];

  test.each([false, true])(
    "is priced as it then comes out, through refunds and a cancellation, with tax included: %s",
    async (taxesIncluded) => {
      const store = await openShopify();
      const { fake, remote, small } = store;
      Object.assign(fake.charges, { taxRate: 0.0825, taxesIncluded, shippingMinor: 499, discounts: { OFF: 0.15 } });
      const link = await remote.checkoutLink({
        lines: [{ variantId: small, quantity: 3 }],
        tag: "t",
        discountCode: "OFF",
      });
      const order = await store.read((await fake.checkOut(link, JO)).id);
      const lines = swap(store, order);
      const amounts = await remote.priceEdit(order, lines);
      expect(amounts).toMatchObject({
        discountMinor: 300,
        shippingMinor: 499,
        totalMinor: taxesIncluded ? 4699 : 5045,
      });
      expect([fake.orderWrites, await store.read(order.id)]).toEqual([[], order]);

      const edited = { ...amounts, lines: lines.map(({ variantId }) => ({ variantId, quantity: 1 })) };
      expect(await make(store, order.id, { type: "edit", lines, totalMinor: amounts.totalMinor })).toMatchObject({
        ...edited,
        refunds: [],
      });
      expect([store.stockOf(small), store.stockOf(store.medium)]).toEqual([9, 9]);
      const repaid = await make(store, order.id, refund(order.paidMinor - amounts.totalMinor));
      expect(repaid).toMatchObject({ ...edited, status: "placed" });
      expect(await remote.priceEdit(repaid, [{ ...lines[0], quantity: 0 }])).toMatchObject({ discountMinor: 0 });
      expect(await make(store, order.id, { type: "cancel", refundMinor: amounts.totalMinor })).toMatchObject(edited);
    },
  );

  test("of an unpaid order is still shown once that is cancelled", async () => {
    const store = await openShopify();
    const order = await store.order({ paid: false });
    const { lines } = await make(store, order.id, { type: "edit", lines: swap(store, order), totalMinor: 4500 });
    expect(await make(store, order.id, { type: "cancel", refundMinor: 0 })).toMatchObject({ lines, totalMinor: 4500 });
  });

  test.each<[string, (store: OpenShopify, order: RemoteOrder) => unknown]>([
    ["a price has changed", ({ fake, shirt }) => fake.changeVariant(shirt, "M", { priceMinor: 2600 })],
    ["it has shipped", ({ fake }, { id }) => fake.ship(id)],
    ["an item has been refunded", (store, order) => make(store, order.id, refund(2000, units(order, 1)))],
    ["the app may not edit", ({ fake }) => fake.app.scopes.splice(fake.app.scopes.indexOf("write_order_edits"), 1)],
  ])("has no price, and is refused, when %s", async (_, happen) => {
    const store = await openShopify();
    const order = await store.order();
    await happen(store, order);
    const [remote, lines] = [store.reopen(), swap(store, order)];
    expect(await remote.priceEdit(order, lines)).toBeNull();
    expect(await remote.change(order, { type: "edit", lines, totalMinor: 4500 }, "key")).toMatchObject({ ok: false });
    expect(store.fake.orderWrites.map(({ operation }) => operation)).not.toContain("orderEditCommit");
  });

  test("is refused at another total than was agreed", async () => {
    const store = await openShopify();
    const order = await store.order();
    const change: StoreChange = { type: "edit", lines: swap(store, order), totalMinor: 4499 };
    expect(await store.remote.change(order, change, "key")).toMatchObject(refusal("another total"));
    expect(store.fake.orderWrites).toEqual([]);
  });
});

describe("a refund", () => {
  test("restocks only the units that have not shipped, and leaves the order's lines and total", async () => {
    const store = await openShopify();
    const order = await store.order({ currency: "EUR" });
    fulfil(store.fake.shop, store.fake.shop.orders[0], [], 1);
    expect(await make(store, order.id, refund(4000, units(order, 2)), "key")).toMatchObject({
      ...{ status: "shipped", totalMinor: 4000, lines: [{ quantity: 2, totalMinor: 4000 }] },
      refunds: [{ key: "key", amountMinor: 4000, lines: units(order, 2) }],
    });
    expect(store.stockOf(store.small)).toBe(9);
  });

  test("is shared among the payments, and never passes what is left of them", async () => {
    const store = await openShopify();
    const { id } = await store.order();
    const { payments } = store.fake.shop.orders[0];
    payments.push({ ...Object.assign(payments[0], { amountMinor: 2000 }), id: 1, gateway: "gift_card" });
    await make(store, id, refund(1500));
    const after = await make(store, id, refund(1500));
    expect(await store.remote.change(after, refund(1001), "key")).toMatchObject(refusal("Less than that"));
  });

  test("that the gateway fails is not done, is not sent again, and leaves its return open", async () => {
    const store = await openShopify();
    const { fake, remote, read } = store;
    const order = await store.order();
    await fake.ship(order.id);
    await make(store, order.id, { type: "return", lines: units(order, 1), reason: null }, "back");
    fake.shop.refundStatus = "FAILURE";
    const change = refund(2000, units(order, 1), "back");
    expect(await remote.change(await read(order.id), change, "key")).toMatchObject(refusal("gateway failed"));
    expect(await remote.lookUp(await read(order.id), change, "key")).not.toBe("done");
    expect(await remote.change(await read(order.id), change, "key")).toMatchObject(refusal("gateway failed"));
    expect(fake.orderWrites.map(({ operation }) => operation)).toEqual(["returnCreate", "refundCreate"]);
  });

  test("is done though Shopify will not close its return", async () => {
    const store = await openShopify();
    const order = await store.order();
    await store.fake.ship(order.id);
    await make(store, order.id, { type: "return", lines: units(order, 1), reason: null }, "back");
    store.fake.app.scopes = ["read_products", "write_orders", "read_returns"];
    store.fake.expireToken();
    await make(store, order.id, refund(2000, units(order, 1), "back"));
    expect(store.fake.shop.orders[0].returns).toMatchObject([{ status: "OPEN" }]);
  });
});

describe("a return", () => {
  test("takes its units from each parcel, with its reason, and none twice", async () => {
    const store = await openShopify();
    const order = await store.order();
    const [stored] = store.fake.shop.orders;
    for (const _ of [1, 2]) fulfil(store.fake.shop, stored, [], 1);
    const change: StoreChange = { type: "return", lines: units(order, 2), reason: "faulty" };
    const after = await make(store, order.id, change, "first");
    const line = { quantity: 1, reasonId: "gid://shopify/ReturnReasonDefinition/4" };
    expect([stored.returns, after.refunds]).toMatchObject([[{ status: "OPEN", lines: [line, line] }], []]);
    expect(await store.remote.change(after, change, "second")).toMatchObject(refusal("already returned"));
    await make(store, order.id, { type: "withdraw_return", returnKey: "first" });
    await make(store, order.id, change, "second");
  });

  test("for an exchange names the new item, and stays open when a difference is refunded", async () => {
    const store = await openShopify();
    const order = await store.order();
    await store.fake.ship(order.id);
    await make(
      store,
      order.id,
      { type: "exchange", lines: [{ ...units(order, 1)[0], variantId: store.medium }], reason: null },
      "swap",
    );
    await make(store, order.id, refund(100, [], "swap"));
    expect(store.fake.shop.orders[0].returns).toMatchObject([
      { status: "OPEN", exchanges: [{ variantId: Number(store.medium), quantity: 1 }] },
    ]);
  });

  test("is refused, with the scope to add, where the app may not open one", async () => {
    const { fake, remote, order } = await openShopify();
    fake.app.scopes = ["read_products", "write_orders"];
    const placed = await order();
    await fake.ship(placed.id);
    const change: StoreChange = { type: "return", lines: units(placed, 1), reason: null };
    expect(await remote.lookUp(placed, change, "key")).toBe("not_done");
    expect(await remote.change(placed, change, "key")).toMatchObject(refusal("write_returns"));
  });
});
