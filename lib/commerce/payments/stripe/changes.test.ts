import { afterEach, expect, test } from "vitest";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { askToEdit, askToExchange, newsFor, type Placed, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { PRODUCTS, RUG } from "@/lib/testing/products";
import { openStripeShop } from "@/lib/testing/stripe-shop";

const { shop, stripe, deliver } = await openStripeShop({ products: [...PRODUCTS, RUG] });

const pages = ({ id }: Placed) => stripe.sessionsOf(id).map(({ amount_total, status }) => `${amount_total} ${status}`);
const detail = ({ id }: Placed) => shop.ops("GET", `/orders/${id}`);

async function pay(order: Placed): Promise<Placed> {
  await deliver("checkout.session.completed", stripe.pay(order.id));
  await shop.settle();
  return order;
}

async function edit(order: Placed, wanted: Record<string, number>): Promise<void> {
  await order.buyer.confirm(summaryIn(await askToEdit(shop, order, wanted)));
}

afterEach(async () => expect(await findMismatches(shop.app)).toEqual([]));

test("an edit replaces the open page, and the old one's end cancels nothing", async () => {
  const order = await placedOrder(shop, { KETTLE: 1 });
  await edit(order, { KETTLE: 2 });
  expect(await newsFor(shop, order.buyer)).toContain("link to pay $49.00");
  expect(pages(order)).toEqual(["2450 expired", "4900 open"]);
  await deliver("checkout.session.expired", stripe.sessionOf(order.id, 0));
  expect(await detail(await pay(order))).toMatchObject({ status: "placed", paymentStatus: "paid", paidMinor: 4900 });
});

test.each([
  [3, { paymentStatus: "partly_paid", dueMinor: 2450, refunds: [] }, ["2450 open"]],
  [1, { paymentStatus: "paid", refunds: [{ amountMinor: 2450, cause: "difference" }] }, []],
])(
  "the old page, paid just as the order goes from 2 to %i, counts for what it took",
  async (quantity, standing, open) => {
    const order = await placedOrder(shop, { KETTLE: 2 });
    stripe.pay(order.id);
    await edit(order, { KETTLE: quantity });
    await shop.settle();
    expect(await detail(order)).toMatchObject({ paidMinor: 4900, ...standing });
    expect(pages(order).filter((page) => page.endsWith("open"))).toEqual(open);
  },
);

test("an order is not edited while a slow payment is on its way", async () => {
  const order = await placedOrder(shop, { KETTLE: 1 });
  await deliver("checkout.session.completed", stripe.pay(order.id, "processing"));
  expect((await askToEdit(shop, order, { KETTLE: 2 })).text).toContain("is on its way");
  await pay(order);
});

test("an order that was paid in two parts is refunded through both", async () => {
  const order = await pay(await placedOrder(shop, { KETTLE: 1 }));
  await edit(order, { APRON: 1 });
  await shop.settle();
  expect(pages(await pay(order))).toEqual(["2450 complete", "1800 complete"]);
  await shop.ops("POST", `/orders/${order.id}/refunds`, { eventId: "all", reason: "Asked" });
  await shop.settle();
  expect(await detail(order)).toMatchObject({ status: "cancelled", paymentStatus: "refunded", refundedMinor: 4250 });
  expect(stripe.keptFor(order.id)).toBe(0);
});

test("an exchange's difference gets a page, and if that lapses staff hear of it and the buyer can get another", async () => {
  const order = await pay(await placedOrder(shop, { "RUG-S": 1 }));
  await shop.ops("POST", `/orders/${order.id}/ship`, {});
  await order.buyer.confirm(summaryIn(await askToExchange(shop, order, "RUG-M")));
  await shop.ops("POST", `/exchanges/${(await order.read()).exchanges[0]?.id}/approve`, {});
  await shop.settle();
  expect(pages(order)).toEqual(["3000 complete", "1500 open"]);
  shop.app.advance(2 * 3600_000);
  await shop.runChore("stripe-sessions");
  expect(await detail(order)).toMatchObject({
    status: "shipped",
    dueMinor: 1500,
    cases: [{ title: expect.stringContaining("not paid online") }],
  });
  await press(order.buyer, { type: "track_order" });
  await order.buyer.tap("Pay the rest");
  await press(order.buyer, { type: "pay_rest" });
  expect(await newsFor(shop, order.buyer)).toContain("link to pay $15.00");
  expect(pages(await pay(order))).toEqual(["3000 complete", "1500 expired", "1500 complete"]);
});
