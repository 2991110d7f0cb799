import { describe, expect, test } from "vitest";
import { allOf, chargeTax, openFakeTrial, TRIALS } from "@/lib/testing/stores/woocommerce/trial";

const CHARGES = { shipping_lines: [{ method_id: "flat_rate", method_title: "Standard", total: "5" }] };

describe.each(TRIALS)("on %s", (_, open) => {
  test("an order is read with its lines, its address and what was paid", async () => {
    const { order, address, sizes } = await open();
    const read = await order(true, CHARGES);
    expect(read).toMatchObject({
      ...{
        status: "placed",
        email: address.email,
        currency: "USD",
        shippingMethod: "Standard",
        refunds: [],
        tag: null,
      },
      ...{ shippingMinor: 500, totalMinor: 4500, paidMinor: 4500, payUrl: null },
      lines: [
        { variantId: sizes.S, title: "Shirt & Tie (S)", quantity: 2, unitMinor: 2000, totalMinor: 4000, shipments: [] },
      ],
    });
    expect(read.address).toEqual(address);
  });

  test("cash on delivery is paid once the order is completed, and its tracking is read", async () => {
    const { store, order, reread } = await open();
    const placed = await order(false);
    expect(placed.paidMinor).toBe(0);
    const tracking = { carrier: "DHL", number: "JD01", url: "https://example.com/JD01" };
    await store.ship(placed.id, tracking);
    expect(await reread(placed)).toMatchObject({
      status: "shipped",
      paidMinor: 4000,
      lines: [{ shipments: [{ quantity: 2, tracking }] }],
    });
  });

  test("an order that awaits payment says where to pay", async () => {
    const { order } = await open();
    expect(await order(false, { status: "pending" })).toMatchObject({
      paidMinor: 0,
      payUrl: expect.stringContaining("order-pay"),
    });
  });

  test.each([false, true])("its amounts add up with fees, where prices include tax: %s", async (included) => {
    const { store, order } = await open();
    await chargeTax(store, [{ rate: "25" }], included);
    const read = await order(true, { ...CHARGES, fee_lines: [{ name: "Wrapping", total: "2" }] });
    expect(read).toMatchObject(
      included
        ? {
            taxIncluded: true,
            shippingMinor: 875,
            taxMinor: 975,
            totalMinor: 4875,
            lines: [{ unitMinor: 2000, totalMinor: 4000 }],
          }
        : {
            taxIncluded: false,
            shippingMinor: 700,
            taxMinor: 1175,
            totalMinor: 5875,
            lines: [{ unitMinor: 2000, totalMinor: 5000 }],
          },
    );
  });

  test("an order with no email, another currency and a deleted product is still read", async () => {
    const { store, address, shirt, sizes, reread } = await open();
    const lines = [{ variantId: sizes.S, quantity: 1 }];
    const placed = await store.placeOrder({
      lines,
      address: { ...address, email: "" },
      paid: true,
      currency: "JPY",
      tag: "t1",
    });
    await store.rest("DELETE", `products/${shirt.id}?force=true`);
    expect(await reread(placed)).toMatchObject({
      ...{ email: null, currency: "JPY", totalMinor: 20, tag: "t1" },
      lines: [{ variantId: null, title: "Shirt & Tie (S)" }],
    });
  });

  test("a refund that staff record counts, and the one that a status makes up does not", async () => {
    const { store, order, reread } = await open();
    const placed = await order(true);
    await store.refund(placed.id, 500);
    await store.rest("PUT", `orders/${placed.id}`, { status: "refunded" });
    expect(await reread(placed)).toMatchObject({ status: "cancelled", refunds: [{ key: null, amountMinor: 500 }] });
  });

  test("an email finds its own orders, and not those of one that contains it", async () => {
    const { remote, order, address } = await open();
    const own = await order(true, { billing: { email: address.email.toUpperCase() } });
    await order(true, { billing: { email: `x${address.email}` } });
    await order(true, { billing: { email: `${address.email}.au` } });
    expect((await remote.ordersOf(address.email)).map(({ id }) => id)).toEqual([own.id]);
    expect(await remote.ordersOf("%")).toEqual([]);
  });

  test("a number finds its order, and not one that only mentions it, or one in the bin", async () => {
    const { store, remote, order } = await open();
    const { id, number } = await order(true);
    await order(true, { shipping: { address_1: `${number} Long Road` } });
    expect(await remote.ordersNumbered(`#${number}`)).toMatchObject([{ id }]);
    await store.rest("DELETE", `orders/${id}`);
    for (const typed of [number, "../products", "99999999999999999999"])
      expect(await remote.ordersNumbered(typed)).toEqual([]);
    expect(await remote.readOrder(id)).toBeNull();
  });

  test("orders are listed from the second that they changed", async () => {
    const { remote, order } = await open();
    const { id, changedAt } = await order(true);
    expect((await allOf(remote.listOrders, changedAt)).map((each) => each.id)).toContain(id);
    expect(await allOf(remote.listOrders, new Date(changedAt.getTime() + 3_600_000))).toEqual([]);
  });
});

test("a number with a prefix is found with it or without, but not under another", async () => {
  const { remote, order } = await openFakeTrial({ orderPrefix: "EU" });
  await order(true);
  for (const typed of ["1001", "#eu1001"])
    expect(await remote.ordersNumbered(typed)).toMatchObject([{ number: "EU1001" }]);
  for (const typed of ["US1001", "100"]) expect(await remote.ordersNumbered(typed)).toEqual([]);
});

test("a buyer's latest ten are found behind a page of other people's", async () => {
  const { remote, order, address } = await openFakeTrial();
  const ids: string[] = [];
  for (let count = 0; count < 12; count++) ids.unshift((await order(false)).id);
  for (let count = 0; count < 100; count++) await order(false, { billing: { email: `x${address.email}` } });
  expect((await remote.ordersOf(address.email)).map(({ id }) => id)).toEqual(ids.slice(0, 10));
});

test("a checkout link leads to an order with its lines, its code and its tag", async () => {
  const { store, remote, sizes, address, reread } = await openFakeTrial();
  await store.rest("POST", "coupons", { code: "a&b", amount: "10" });
  const lines = [
    { variantId: sizes.M, quantity: 2 },
    { variantId: sizes.L, quantity: 1 },
  ];
  const link = await remote.checkoutLink({ lines, tag: "tag-1", discountCode: "A&B" });
  expect(await reread(await store.checkOut(link, address))).toMatchObject({ lines, tag: "tag-1", discountMinor: 650 });
});
