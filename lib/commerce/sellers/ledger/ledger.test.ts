import fc from "fast-check";
import { expect, test } from "vitest";
import { type Order, SYSTEM } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { failRefund } from "@/lib/commerce/orders/refunds/settle-refund";
import { priceOrder } from "@/lib/commerce/quotes/price-order";
import { shareOut, sum } from "@/lib/commerce/quotes/shares";
import { paidOrder, type TestSeller, verifiedSeller } from "@/lib/testing/sellers";
import { mustSucceed, openSharedShop } from "@/lib/testing/shop";
import { earningsOf } from "./earnings";

const shop = await openSharedShop();

async function refundUnit(orderId: string): Promise<{ id: string }> {
  const lineId = (await readOrder(shop.app, orderId))!.lines[0]!.id;
  const body = { eventId: crypto.randomUUID(), reason: "Chipped", alreadyPaid: true, lines: [{ lineId, quantity: 1 }] };
  return shop.ops("POST", `/orders/${orderId}/refunds`, body);
}

async function entriesOf(seller: TestSeller): Promise<string[]> {
  return (await seller.staff("GET", "/ledger")).items
    .reverse()
    .map(({ kind, amountMinor }: any) => `${kind} ${amountMinor}`);
}

async function requestedBy(seller: TestSeller): Promise<any[]> {
  return (await shop.ops("GET", "/payouts")).items.filter(({ sellerId }: any) => sellerId === seller.id);
}

test("a sale is held until it ships, and its refunds keep its commission rate even when they fail", async () => {
  const seller = await verifiedSeller(shop);
  const order = await paidOrder(shop, { [await seller.stock("Vase", 3000)]: 2, KETTLE: 1 });
  expect(await seller.balance()).toMatchObject({ availableMinor: 0, heldMinor: 5400 });
  await seller.ship(order.number);
  expect(await seller.balance()).toMatchObject({ availableMinor: 5400, heldMinor: 0 });

  await seller.staff("PATCH", "", { commissionPercent: 50 });
  const refund = await refundUnit(order.id);
  expect((await seller.balance()).availableMinor).toBe(2700);
  mustSucceed(await failRefund(shop.app, refund.id, "The card is closed", SYSTEM));
  expect(await entriesOf(seller)).toEqual([
    ...["sale 6000", "commission -600"],
    ...["refund -3000", "commission_returned 300"],
    ...["refund 3000", "commission_returned -300"],
  ]);
});

test("racing requests from several chats never take more than the balance, and racing settlements decide once", async () => {
  const seller = await verifiedSeller(shop);
  await seller.ship((await paidOrder(shop, { [await seller.stock("Vase", 5000)]: 2 })).number);
  const chats = [seller, await seller.elsewhere(), await seller.elsewhere(), await seller.elsewhere()];
  const summaries = await Promise.all(
    chats.map((each) => each.propose({ type: "seller_request_payout", amount: "40" })),
  );
  await Promise.all(chats.map(({ chat }, index) => chat.confirm(summaries[index]!)));
  expect(await seller.balance()).toMatchObject({ availableMinor: 1000, requestedMinor: 8000 });

  const [first, second] = await requestedBy(seller);
  const decline = () =>
    shop.call("POST", `/payouts/${first.id}/settlement`, { outcome: "declined", note: "Wrong month" });
  expect((await Promise.all([decline(), decline(), decline()])).map(({ status }) => status).sort()).toEqual([
    200, 409, 409,
  ]);
  await shop.ops("POST", `/payouts/${second.id}/settlement`, { outcome: "paid", note: "TR-881" });
  expect(await seller.balance()).toMatchObject({ availableMinor: 5000, requestedMinor: 0 });
  await shop.settle();
  const [declined, paid] = (await chats[3]!.chat.events()).filter(({ text }) => text.startsWith("Your payout"));
  expect([declined?.text, paid?.text]).toEqual([
    expect.stringContaining("Wrong month"),
    "Your payout of $40.00 has been paid. Reference: TR-881",
  ]);
});

test("a refund after a request stops its payment, and a seller with money outstanding cannot be removed", async () => {
  const seller = await verifiedSeller(shop);
  const order = await paidOrder(shop, { [await seller.stock("Vase", 3000)]: 1 });
  await seller.ship(order.number);
  await seller.chat.confirm(await seller.propose({ type: "seller_request_payout" }));
  await refundUnit(order.id);
  expect((await seller.send({ type: "seller_payouts" })).text).toContain("-$27.00");

  const [payout] = await requestedBy(seller);
  expect((await shop.call("POST", `/payouts/${payout.id}/settlement`, { outcome: "paid" })).json.detail).toContain(
    "$27.00 short",
  );
  expect((await shop.call("DELETE", `/sellers/${seller.id}`)).json.code).toBe("money_outstanding");
  await shop.ops("POST", `/payouts/${payout.id}/settlement`, { outcome: "declined", note: "Refunded" });
  await seller.staff("DELETE", "");
  expect((await shop.ops("GET", "/payouts?status=declined")).items).toContainEqual(
    expect.objectContaining({ id: payout.id, sellerName: "Removed seller", account: "", amountMinor: 2700 }),
  );
});

const pricedOrder = fc
  .record({
    items: fc.array(
      fc.record({
        quantity: fc.integer({ min: 1, max: 5 }),
        unitMinor: fc.integer({ min: 1, max: 20_000 }),
        sellerId: fc.constantFrom("a", "b", null),
      }),
      { minLength: 1, maxLength: 5 },
    ),
    shippingMinor: fc.nat(900),
    percent: fc.nat(25),
    included: fc.boolean(),
  })
  .map(({ items, shippingMinor, percent, included }) => {
    const shipping = { name: "Post", countries: [], priceMinor: shippingMinor, freeFromMinor: null, estimate: "" };
    const lines = items.map((item, index) => ({ ...item, id: String(index) }));
    const priced = priceOrder(lines, {
      shipping,
      discount: null,
      tax: { label: "Tax", percent, included, onShipping: true },
    });
    const money = {
      paidMinor: priced.totalMinor,
      waivedMinor: 0,
      refusedParcels: [],
      refunds: [],
      exchanges: [],
      exchangeMinor: 0,
    };
    return { ...priced, ...money, status: "shipped" } as unknown as Order;
  });

function withRefunds(order: Order, refunds: object[]): Order {
  return { ...order, refunds: refunds.map((refund) => ({ status: "refunded", lines: [], ...refund })) } as Order;
}

test("refunds in any steps never take more than a seller earned, and all of them leave exactly nothing", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(pricedOrder, weights, fc.nat(10_000), (order, parts, rate) => {
      const { id: lineId, totalMinor: amountMinor } = order.lines[0]!;
      const refunds = [
        { amountMinor, lines: [{ lineId, quantity: 1, amountMinor }] },
        ...shareOut(order.totalMinor - amountMinor, parts).map((part) => ({ amountMinor: part })),
      ];
      const owed = (count: number) =>
        sum(Object.values(earningsOf(withRefunds(order, refunds.slice(0, count)), "a", rate)));
      for (let count = 1; count < refunds.length; count++) {
        expect(owed(count)).toBeGreaterThanOrEqual(0);
        expect(owed(count)).toBeLessThanOrEqual(owed(0));
      }
      expect(owed(refunds.length)).toBe(0);
    }),
    { seed: 8, numRuns: 300 },
  );
});

test("giving back a second payment, or the shipping, costs a seller nothing", () => {
  fc.assert(
    fc.property(pricedOrder, (order) => {
      const refunds = [{ amountMinor: order.totalMinor }, { amountMinor: order.shippingMinor }];
      expect(earningsOf(withRefunds({ ...order, paidMinor: order.totalMinor * 2 }, refunds), "a", 1000).refund).toBe(0);
    }),
    { seed: 8, numRuns: 100 },
  );
});
