import { describe, expect, test } from "vitest";
import { JO, openShopify } from "@/lib/testing/stores/shopify/open-store";
import { fulfil } from "@/lib/testing/stores/shopify/orders";

const PLACED_AT = new Date("2026-12-01T10:00:00Z");
const numbers = (orders: { number: string }[]) => orders.map(({ number }) => number);

test.each([
  [false, { taxMinor: 360, totalMinor: 4460 }, 3960],
  [true, { taxMinor: 327, totalMinor: 4100 }, 3600],
])("an order with tax included: %s is read with all its amounts", async (taxIncluded, amounts, lineMinor) => {
  const { fake, remote, read, small } = await openShopify();
  Object.assign(fake.charges, {
    taxRate: 0.1,
    taxesIncluded: taxIncluded,
    shippingMinor: 500,
    discounts: { TEN: 0.1 },
  });
  const link = await remote.checkoutLink({ lines: [{ variantId: small, quantity: 2 }], tag: "t", discountCode: "TEN" });
  const { id } = await fake.checkOut(link, { ...JO, email: "Jo@Example.com" });
  expect(await read(id)).toEqual({
    ...{
      id,
      number: "1001",
      email: JO.email,
      address: JO,
      status: "placed",
      placedAt: PLACED_AT,
      changedAt: PLACED_AT,
    },
    ...{
      ...amounts,
      discountMinor: 400,
      shippingMinor: 500,
      paidMinor: amounts.totalMinor,
      currency: "USD",
      taxIncluded,
    },
    ...{ discountCode: "TEN", shippingMethod: "Standard", refunds: [], payUrl: null, tag: "t" },
    adminUrl: `${fake.credentials.url}/admin/orders/${id}`,
    lines: [
      {
        ...{ id: expect.stringMatching(/^\d+$/), variantId: small, sku: "S", title: "Shirt (S)" },
        ...{ quantity: 2, unitMinor: 2000, totalMinor: lineMinor, shipments: [] },
      },
    ],
  });
  expect(await remote.readOrder("404")).toBeNull();
});

test("an order with no email, a deleted product and another currency is read as the buyer paid it", async () => {
  const { fake, read, order, shirt } = await openShopify();
  const { id } = await order({ address: { ...JO, email: "" }, currency: "JPY", paid: false });
  await fake.deleteProduct(shirt);
  expect(await read(id)).toMatchObject({
    ...{ email: null, currency: "JPY", totalMinor: 40, paidMinor: 0, payUrl: expect.stringMatching(/^https:/) },
    lines: [{ variantId: null, title: "Shirt (S)", unitMinor: 20 }],
  });
});

test("its status and tracking follow its parcels, and a cancelled parcel is none", async () => {
  const { fake, read, order, advance } = await openShopify();
  const { id } = await order();
  const [stored] = fake.shop.orders;
  fulfil(fake.shop, stored, [{ number: "VOID" }]);
  stored.parcels[0].status = "CANCELLED";
  expect(await read(id)).toMatchObject({ status: "placed", lines: [{ shipments: [] }] });
  fulfil(fake.shop, stored, [{ number: "1Z", url: "javascript:void(0)" }], 1);
  expect((await read(id)).status).toBe("partly_shipped");
  advance(60_000);
  const tracking = { carrier: "UPS", number: "2Z", url: "https://ups.example.com/2Z" };
  await fake.ship(id, tracking);
  const shipped = await read(id);
  expect(shipped.status).toBe("shipped");
  expect(shipped.lines[0].shipments).toEqual([
    { quantity: 1, shippedAt: PLACED_AT, tracking: { number: "1Z" } },
    { quantity: 1, shippedAt: new Date("2026-12-01T10:01:00Z"), tracking },
  ]);
  for (const parcel of stored.parcels) parcel.deliveredAt = fake.shop.stamp();
  expect((await read(id)).status).toBe("delivered");
});

test("the merchant's refunds are listed unless they failed, and one of everything cancels an unshipped order", async () => {
  const { fake, read, order } = await openShopify();
  const { id } = await order();
  for (const status of ["FAILURE", "PENDING"]) {
    fake.shop.refundStatus = status;
    await fake.refund(id, 1000);
  }
  expect(await read(id)).toMatchObject({
    status: "placed",
    totalMinor: 4000,
    refunds: [{ key: null, amountMinor: 1000, lines: [] }],
  });
  await fake.refund(id, 3000);
  expect(await read(id)).toMatchObject({ status: "cancelled", totalMinor: 4000, paidMinor: 4000 });
});

describe("finding by number", () => {
  test.each(["1001", "#1001", "EU1001", "#eu1001"])("%s finds #EU1001", async (typed) => {
    const { remote, order } = await openShopify({ orderPrefix: "EU" });
    await order();
    await order();
    expect(numbers(await remote.ordersNumbered(typed))).toEqual(["EU1001"]);
  });

  test.each(["100", "EU", "", "#", 'x" OR name:"#EU1001', "1001\\", "*"])("%j finds nothing", async (typed) => {
    const { remote, order } = await openShopify({ orderPrefix: "EU" });
    await order();
    expect(await remote.ordersNumbered(typed)).toEqual([]);
  });

  test("finds an order from before the prefix was set", async () => {
    const { fake, remote, order } = await openShopify();
    await order();
    fake.shop.orderPrefix = "EU";
    expect(numbers(await remote.ordersNumbered("1001"))).toEqual(["1001"]);
  });
});

describe.each(["logarithmic", "linear"] as const)("where costs are %s", (costing) => {
  test("a buyer's latest ten are found behind those of an address that is alike", async () => {
    const { fake, remote, small } = await openShopify({ costing });
    const lines = [{ variantId: small, quantity: 1 }];
    for (const email of [JO.email, `mo${JO.email}`])
      for (let made = 0; made < 11; made++) await fake.placeOrder({ lines, address: { ...JO, email }, paid: true });
    expect(numbers(await remote.ordersOf(JO.email))).toEqual(Array.from({ length: 10 }, (_, back) => `${1011 - back}`));
    expect(await remote.ordersOf('x" OR email:"jo@example.com')).toEqual([]);
  });

  test("an order of many lines is read whole, alone or in a list", async () => {
    const { remote, order, small } = await openShopify({ costing });
    const placed = await order({ lines: Array.from({ length: 30 }, () => ({ variantId: small, quantity: 1 })) });
    expect(placed.lines).toHaveLength(30);
    expect(await remote.ordersOf(JO.email)).toEqual([placed]);
  });
});

test("an order that is too long to read is never shown in part, and does not sink its page", async () => {
  const { fake, remote, order, small } = await openShopify();
  await order();
  const [short] = fake.shop.orders;
  fake.shop.orders.push({
    ...short,
    id: short.id + 1000,
    lines: Array.from({ length: 251 }, (_, id) => ({ ...short.lines[0], id })),
  });
  await expect(remote.readOrder(`${short.id + 1000}`)).rejects.toThrow("too many lines");
  expect((await remote.listOrders({ since: null, cursor: null })).items).toMatchObject([
    { lines: [{ variantId: small }] },
  ]);
});

test("a listing since a time pages through the orders that have changed", async () => {
  const { fake, remote, order, advance, now } = await openShopify();
  const [, shipped] = [await order(), await order()];
  advance(5000);
  await fake.ship(shipped.id);
  for (let made = 0; made < 10; made++) await order();
  const first = await remote.listOrders({ since: now(), cursor: null });
  const second = await remote.listOrders({ since: now(), cursor: first.next });
  expect(numbers([...first.items, ...second.items])).toEqual(
    Array.from({ length: 11 }, (_, place) => `${1002 + place}`),
  );
  expect(second.next).toBeNull();
});
