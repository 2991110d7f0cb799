import { afterEach, expect, test } from "vitest";
import { readReplacementSlips } from "@/lib/commerce/orders/queries/packing-slips";
import { returnsSetting } from "@/lib/core/settings/orders";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { askToEdit, newsFor, type Placed, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { PRODUCTS, RUG } from "@/lib/testing/products";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop({ products: [...PRODUCTS, RUG] });
const delivered = (cart: Record<string, number>) => placedOrder(shop, cart, "paid", "shipped", "delivered");
const detail = ({ id }: Placed) => shop.ops("GET", `/orders/${id}`);
const refund = ({ buyer }: Placed, goods: object) =>
  press(buyer, { type: "request_refund", about: "As told", goods: { items: [], ...goods } });
const labelsIn = (turn) => summaryIn(turn).summary.lines.map(({ label }) => label);

async function exchanged(order: Placed, item: object, ...moves: string[]): Promise<string> {
  await order.buyer.confirm(summaryIn(await press(order.buyer, { type: "exchange_item", asked: [item], swaps: [] })));
  const { id } = (await order.read()).exchanges.at(-1);
  for (const move of moves)
    await shop.ops("POST", `/exchanges/${id}/${move}`, move === "receive" ? { restock: true } : {});
  return id;
}

afterEach(async () => {
  await shop.settle();
  expect((await findMismatches(shop.app)).filter(({ invariant }) => invariant)).toEqual([]);
});

test("a part that is not named is asked about, even if it never came", async () => {
  const order = await delivered({ KETTLE: 1, APRON: 1 });
  expect((await order.buyer.say("An item is missing from my parcel. I want a refund.")).text).toContain("Which item");
});

test("an exception that is not recognised is not asked for as if it were the item to return", async () => {
  const turn = await refund(await delivered({ KETTLE: 1, APRON: 1 }), { kept: ["doohickey"], all: true });
  expect(turn.text).toContain("Tap an item that you are not keeping");
});

test("a name in doubt loses none of the others", async () => {
  const order = await delivered({ "MUG-BLUE": 1, "MUG-GREEN": 1, APRON: 1 });
  await refund(order, { items: [{ words: "mug" }, { words: "apron" }], reasonKind: "unwanted" });
  expect(labelsIn(await order.buyer.tap("Stoneware Mug (Blue)")).sort()).toEqual([
    "Linen Apron",
    "Stoneware Mug (Blue)",
  ]);
});

test("an order that lacks the named item is not proposed for cancelling", async () => {
  const { buyer } = await placedOrder(shop, { KETTLE: 1 });
  expect((await press(buyer, { type: "cancel_order", holding: ["apron"] })).surface("confirmation")).toBeUndefined();
  expect(summaryIn(await press(buyer, { type: "cancel_order", holding: ["kettle"] })).action).toBe("cancel_order");
});

test("one item's fault is no reason for another, and a replacement is no fault unless the buyer says so", async () => {
  const order = await delivered({ KETTLE: 1, APRON: 1 });
  await press(order.buyer, { type: "order_problem", kind: "damaged", goods: { items: [{ words: "kettle" }] } });
  expect((await refund(order, { items: [{ words: "apron" }] })).surface("confirmation")).toBeUndefined();
  await exchanged(order, { words: "apron", same: true });
  expect((await order.read()).exchanges).toMatchObject([{ reasonKind: null }]);
});

test("two variants for one line are asked for one after the other", async () => {
  const { buyer } = await delivered({ "RUG-S": 2 });
  const asked = ["M", "S"].map((size) => ({ words: "rug", quantity: 1, options: [size], same: size === "S" }));
  const turn = await press(buyer, { type: "exchange_item", asked });
  expect(turn.text).toContain("one variant at a time");
  expect(labelsIn(turn)[1]).toContain("(Medium)");
});

test("an added item that is not paid for cannot be refunded", async () => {
  const order = await placedOrder(shop, { KETTLE: 1 }, "paid");
  await order.buyer.confirm(summaryIn(await askToEdit(shop, order, { APRON: 1 })));
  expect((await refund(order, { items: [{ words: "apron" }], reasonKind: "unwanted" })).text).toContain(
    "only partly paid",
  );
});

test("a courier collects a difference less the credit of an earlier exchange", async () => {
  const order = await delivered({ "RUG-M": 1, "RUG-S": 2 });
  const [medium, small] = (await detail(order)).lines;
  await exchanged(order, { lineId: medium.id, options: ["S"] }, "approve", "ship");
  const id = await exchanged(order, { lineId: small.id, options: ["M"] }, "approve");
  expect(await readReplacementSlips(shop.app, id)).toMatchObject([{ due: "$15.00" }]);
  await shop.ops("POST", `/exchanges/${id}/ship`, {});
  expect(await detail(order)).toMatchObject({ dueMinor: 1500 });
});

test("goods that were recorded as a return are not restocked again with their exchange, and do not stand for a later return", async () => {
  await shop.set(returnsSetting, { returnAddress: "1 Depot Lane" });
  const order = await delivered({ APRON: 2 });
  const [{ id: lineId }] = (await detail(order)).lines;
  const id = await exchanged(order, { lineId, same: true, quantity: 1 }, "approve");
  await shop.ops("POST", `/orders/${order.id}/returns`, { lines: [{ lineId, quantity: 1 }], restock: true });
  await shop.ops("POST", `/exchanges/${id}/receive`, { restock: true });
  expect((await detail(order)).lines).toMatchObject([{ returnedQuantity: 1 }]);

  await order.buyer.confirm(summaryIn(await refund(order, { items: [{ lineId }], reasonKind: "unwanted" })));
  await shop.ops("POST", `/refunds/${(await detail(order)).refunds[0].id}/approve`, {});
  expect(await newsFor(shop, order.buyer)).toMatch(/refund.*1 Depot Lane/s);
});
