import { afterEach, describe, expect, test } from "vitest";
import { readPackingSlips } from "@/lib/commerce/orders/queries/packing-slips";
import { discountsSetting, paymentSetting, shippingSetting, taxSetting } from "@/lib/core/settings/orders";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { mailTo } from "@/lib/testing/mail";
import { advanceOrder, askToEdit, newsFor, type Placed, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { verifiedSeller } from "@/lib/testing/sellers";
import { openSharedShop, openShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const FREE = { name: "Standard", countries: [], priceMinor: 0, freeFromMinor: null, estimate: "" };

const stockOf = async (sku: string) => (await shop.variant(sku)).stock ?? 0;
const detail = ({ id }: Placed) => shop.ops("GET", `/orders/${id}`);
const edit = async (order: Placed, wanted: Record<string, number>) =>
  order.buyer.confirm(summaryIn(await askToEdit(shop, order, wanted)));

afterEach(async () => {
  await shop.settle();
  expect(await findMismatches(shop.app)).toEqual([]);
  await shop.set(shippingSetting, { methods: [FREE] });
  await shop.set(taxSetting, { percent: 0 });
  await shop.set(paymentSetting, { methods: ["on_delivery"] });
});

test("the summary shows each line before and after, and only its confirmation moves stock", async () => {
  const order = await placedOrder(shop, { KETTLE: 2, APRON: 1, FLASK: 1 });
  const stocks = () => Promise.all(["KETTLE", "APRON", "MUG-BLUE"].map(stockOf));
  const [kettles = 0, aprons = 0, mugs = 0] = await stocks();
  const summary = summaryIn(await askToEdit(shop, order, { KETTLE: 3, APRON: 0, "MUG-BLUE": 2 }));
  expect(summary).toMatchObject({ action: "edit_order", totalMinor: 12_650 });
  expect(summary.summary.lines.map(({ label, quantity }) => [label, quantity])).toEqual([
    ["Steel Kettle (was 2)", 3],
    ["Linen Apron (removed, was 1)", undefined],
    ["Insulated Flask", 1],
    ["Stoneware Mug (Blue) (added)", 2],
  ]);
  expect(await stocks()).toEqual([kettles, aprons, mugs]);

  expect((await order.buyer.confirm(summary)).text).toContain("You'll pay $126.50 on delivery");
  await order.buyer.confirm(summary);
  expect(await stocks()).toEqual([kettles - 1, aprons + 1, mugs - 2]);
  expect((await mailTo(shop.app, order.address.email)).at(-1)?.text).toContain("Removed: 1 × Linen Apron");
});

test("units that stay keep their price, and more cost what they do today", async () => {
  const order = await placedOrder(shop, { "SOCKS-SKI": 2, "SOCKS-BED": 2 });
  await shop.changeVariant("SOCKS-SKI", { priceMinor: 2000 });
  await shop.changeVariant("SOCKS-BED", { priceMinor: 2000 });
  await edit(order, { "SOCKS-SKI": 3, "SOCKS-BED": 1 });
  const priced = async () => (await order.read()).lines.map(({ quantity, unitMinor }) => `${quantity} at ${unitMinor}`);
  expect(await priced()).toEqual(["2 at 1100", "1 at 900", "1 at 2000"]);
  await edit(order, { "SOCKS-SKI": 2 });
  expect(await priced()).toEqual(["2 at 1100", "1 at 900"]);
});

test("discount, tax and shipping follow, and a code is lost below its minimum", async () => {
  const code = { code: "TEN", percentOff: 10, amountOffMinor: 0, freeShipping: false, minimumMinor: 4000 };
  await shop.set(discountsSetting, { codes: [{ ...code, lastDay: null, maxUses: 1, maxUsesPerEmail: null }] });
  await shop.set(shippingSetting, { methods: [{ ...FREE, priceMinor: 500, freeFromMinor: 6000 }] });
  await shop.set(taxSetting, { percent: 10 });
  const buyer = await shop.buyer({ KETTLE: 2 });
  await press(buyer, { type: "apply_discount", code: "TEN" });
  await buyer.confirm(await buyer.checkOut());
  const order = { buyer } as Placed;
  expect(
    summaryIn(await askToEdit(shop, order, { KETTLE: 4 })).summary.amounts.map((each) => each.amountMinor),
  ).toEqual([9800, -980, 0, 882]);
  const fewer = summaryIn(await askToEdit(shop, order, { KETTLE: 1 }));
  expect(fewer.totalMinor).toBe(2450 + 245 + 500);
  expect(JSON.stringify(fewer.summary.details)).toContain("TEN no longer applies: it needs $40.00");
});

test("removing the last line is a cancellation", async () => {
  const order = await placedOrder(shop, { KETTLE: 1 });
  expect(summaryIn(await askToEdit(shop, order, { KETTLE: 0 })).action).toBe("cancel_order");
});

test("what is not in stock, and an order that has shipped, are refused with the cause", async () => {
  const order = await placedOrder(shop, { KETTLE: 1 });
  expect((await askToEdit(shop, order, { LAMP: 4 })).text).toContain("Only 3 of Desk Lamp left");
  await advanceOrder(shop, order.id, "shipped");
  expect((await askToEdit(shop, order, { KETTLE: 2 })).text).toContain("has already shipped");
});

describe("a paid order", () => {
  test("that costs less gets a refund request, which does not stop it shipping", async () => {
    const order = await placedOrder(shop, { KETTLE: 2 }, "paid");
    expect((await edit(order, { KETTLE: 1 })).text).toContain("A refund of $24.50 was requested");
    await advanceOrder(shop, order.id, "shipped");
    const [refund] = (await order.read()).refunds;
    await shop.ops("POST", `/refunds/${refund?.id}/approve`, {});
    await shop.ops("POST", `/refunds/${refund?.id}/paid`, {});
    expect(await detail(order)).toMatchObject({ status: "shipped", paymentStatus: "paid", refundableMinor: 2450 });
  });

  test("that is edited back has its waiting refund withdrawn, and owes nothing", async () => {
    const order = await placedOrder(shop, { KETTLE: 2 }, "paid");
    await edit(order, { KETTLE: 1 });
    await edit(order, { KETTLE: 2 });
    expect(await detail(order)).toMatchObject({
      paymentStatus: "paid",
      dueMinor: 0,
      refunds: [{ status: "withdrawn" }],
    });
  });

  test("that costs more by transfer waits for the rest, and staff record just that", async () => {
    await shop.set(paymentSetting, { methods: ["transfer"] });
    const order = await placedOrder(shop, { KETTLE: 1 }, "paid");
    expect((await edit(order, { APRON: 1 })).text).toContain("It ships once $18.00 is paid");
    expect(await detail(order)).toMatchObject({ paymentStatus: "partly_paid", dueMinor: 1800, doNotShip: ["unpaid"] });
    await shop.ops("POST", `/orders/${order.id}/payments`, { eventId: "rest" });
    expect(await newsFor(shop, order.buyer)).toContain("your payment of $18.00");
    expect(await detail(order)).toMatchObject({ paymentStatus: "paid", paidMinor: 4250, doNotShip: [] });
    expect((await shop.call("POST", `/orders/${order.id}/payments`, { eventId: "more" })).status).toBe(409);
  });

  test("that costs more on delivery ships, and its slip asks for the rest alone", async () => {
    const order = await placedOrder(shop, { KETTLE: 1 }, "paid");
    await edit(order, { APRON: 1 });
    expect(await readPackingSlips(shop.app, [order.id])).toMatchObject([{ due: "$18.00", doNotShip: [] }]);
  });

  test("takes a seller's earnings out with their line, and books a new line once it is paid for", async () => {
    const [leaving, coming] = [await verifiedSeller(shop, "Leaving"), await verifiedSeller(shop, "Coming")];
    const [vase, urn] = [await leaving.stock("Vase", 3000), await coming.stock("Urn", 5000)];
    const order = await placedOrder(shop, { [vase]: 1, KETTLE: 1 }, "paid");
    await edit(order, { [vase]: 0, [urn]: 1 });
    const earned = () =>
      Promise.all(
        [leaving, coming].map(async (each) => (await each.balance()).heldMinor + (await each.balance()).availableMinor),
      );
    expect(await earned()).toEqual([0, 0]);
    await advanceOrder(shop, order.id, "paid");
    expect(await earned()).toEqual([0, 4500]);
  });
});

test("an edit cannot take an unpaid order past the caps", async () => {
  const capped = await openShop({ env: { RATE_LIMITS: "on" } });
  const order = await placedOrder(capped, { KETTLE: 15 });
  expect(summaryIn(await askToEdit(capped, order, { KETTLE: 20 })).action).toBe("edit_order");
  expect((await askToEdit(capped, order, { KETTLE: 21 })).text).toContain("more than I can add");
});

test("staff edit in their own name, at the total that they saw, and the buyer hears of it", async () => {
  const order = await placedOrder(shop, { KETTLE: 1 });
  const lines = [{ variantId: (await shop.variant("APRON")).id, quantity: 1 }];
  const { totalMinor } = await shop.ops("POST", `/orders/${order.id}/edits/price`, { lines });
  expect((await shop.call("POST", `/orders/${order.id}/edits`, { lines, totalMinor: totalMinor + 1 })).json.code).toBe(
    "total_changed",
  );
  await shop.ops("POST", `/orders/${order.id}/edits`, { lines, totalMinor });
  expect(await newsFor(shop, order.buyer)).toContain("has been changed, and now comes to $42.50");
  expect((await detail(order)).timeline.at(-1)).toMatchObject({ kind: "edited", by: { type: "staff" } });
  expect(JSON.stringify((await shop.ops("GET", "/audit")).items[0])).toContain("order.edited");
});
