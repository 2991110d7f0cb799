import { afterEach, describe, expect, test } from "vitest";
import { readReplacementSlips } from "@/lib/commerce/orders/queries/packing-slips";
import { paymentSetting, returnsSetting } from "@/lib/core/settings/orders";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { mailTo } from "@/lib/testing/mail";
import { askToExchange, newsFor, type Placed, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { PRODUCTS, RUG } from "@/lib/testing/products";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop({ products: [...PRODUCTS, RUG] });
const DAY_MS = 86_400_000;

const stockOf = async (sku: string) => (await shop.variant(sku)).stock ?? 0;
const delivered = (cart: Record<string, number>) => placedOrder(shop, cart, "paid", "shipped", "delivered");
const detail = ({ id }: Placed) => shop.ops("GET", `/orders/${id}`);
const move = (id: string, step: string, body = {}) => shop.call("POST", `/exchanges/${id}/${step}`, body);
const askRefund = (order: Placed, reasonKind: "faulty" | "unwanted" = "unwanted") =>
  press(order.buyer, { type: "request_refund", reason: "As told", reasonKind });

async function requested(order: Placed, sku?: string): Promise<string> {
  await order.buyer.confirm(summaryIn(await askToExchange(shop, order, sku)));
  return (await order.read()).exchanges.at(-1)?.id ?? "";
}

afterEach(async () => {
  await shop.settle();
  expect((await findMismatches(shop.app)).filter(({ invariant }) => invariant)).toEqual([]);
  await shop.set(paymentSetting, { methods: ["on_delivery"] });
  await shop.set(returnsSetting, { autoApprove: false, instructions: "", returnAddress: "" });
});

test("an exchange is requested, approved, received and shipped, and the buyer hears of each", async () => {
  await shop.set(returnsSetting, { instructions: "Use any box.", returnAddress: "1 Depot Lane" });
  const order = await delivered({ "JACKET-BLUE-M": 2 });
  const [medium, large] = [await stockOf("JACKET-BLUE-M"), await stockOf("JACKET-BLUE-L")];
  const summary = summaryIn(await askToExchange(shop, order, "JACKET-BLUE-L"));
  expect(summary).toMatchObject({ action: "request_exchange", totalMinor: 0 });
  expect(summary.summary.lines.map(({ label }) => label)).toEqual([
    "Harbour Rain Jacket (Blue, M), going back",
    "Harbour Rain Jacket (Blue, L), in its place",
  ]);
  await order.buyer.confirm(summary);
  expect(await stockOf("JACKET-BLUE-L")).toBe(large - 1);
  expect((await press(order.buyer, { type: "refund_status" })).text).toContain("is waiting for our team");

  const [{ id }] = (await shop.ops("GET", "/exchanges")).items;
  expect((await move(id, "ship")).json.code).toBe("exchange_moved_on");
  expect(await readReplacementSlips(shop.app, id)).toEqual([]);
  await move(id, "approve");
  expect(await readReplacementSlips(shop.app, id)).toMatchObject([
    { parcel: "replacement", lines: [{ sku: "JACKET-BLUE-L", quantity: 1 }], due: null, doNotShip: [] },
  ]);
  expect(await newsFor(shop, order.buyer)).toMatch(/approved.*Use any box.*1 Depot Lane/s);
  expect((await mailTo(shop.app, order.address.email)).some(({ text }) => text.includes("1 Depot Lane"))).toBe(true);
  await move(id, "receive", { restock: true });
  await move(id, "ship", { tracking: { carrier: "DHL", number: "JD014" } });
  expect(await newsFor(shop, order.buyer)).toMatch(/We sent your exchange.*JD014/s);
  expect([await stockOf("JACKET-BLUE-M"), await stockOf("JACKET-BLUE-L")]).toEqual([medium + 1, large - 1]);
});

test("a unit is refunded or exchanged, never both, and a declined exchange frees it", async () => {
  const order = await delivered({ KETTLE: 1 });
  const before = await stockOf("KETTLE");
  const refund = summaryIn(await askRefund(order));
  const id = await requested(order);
  await order.buyer.confirm(refund);
  expect((await order.read()).refunds).toEqual([]);
  const lines = [{ lineId: (await order.read()).lines[0]?.id, quantity: 1 }];
  const granted = await shop.call("POST", `/orders/${order.id}/refunds`, { eventId: "r", reason: "Asked", lines });
  expect(granted.json.detail).toContain("An exchange already covers 1 of 1");

  await move(id, "reject", { note: "It looks fine" });
  expect(await stockOf("KETTLE")).toBe(before);
  await order.buyer.confirm(summaryIn(await askRefund(order)));
  expect((await askToExchange(shop, order)).text).toContain("A refund already covers 1 of 1");
});

describe("the difference", () => {
  test("is paid by transfer before a dearer replacement ships, and goes back if it never does", async () => {
    await shop.set(paymentSetting, { methods: ["transfer"] });
    const order = await delivered({ "RUG-S": 1 });
    const id = await requested(order, "RUG-M");
    await move(id, "approve");
    expect(await newsFor(shop, order.buyer)).toContain("The difference of $15.00 has to be paid first");
    expect((await move(id, "ship")).json.code).toBe("do_not_ship");
    await shop.ops("POST", `/orders/${order.id}/payments`, { eventId: "difference" });
    await move(id, "reject", { note: "Nothing came back" });
    expect(await detail(order)).toMatchObject({
      paidMinor: 4500,
      refunds: [{ amountMinor: 1500, cause: "difference" }],
    });
  });

  test("is owed to the courier only once the replacement has gone", async () => {
    const order = await delivered({ "RUG-S": 1 });
    const id = await requested(order, "RUG-M");
    expect((await move(id, "approve")).json.collectMinor).toBe(1500);
    expect((await detail(order)).dueMinor).toBe(0);
    await move(id, "ship");
    expect((await detail(order)).dueMinor).toBe(1500);
  });

  test("of a cheaper one is refunded when it ships", async () => {
    const order = await delivered({ "RUG-M": 1 });
    const id = await requested(order, "RUG-S");
    await move(id, "approve");
    await move(id, "ship");
    expect((await order.read()).refunds).toMatchObject([{ status: "requested", amountMinor: 1500 }]);
  });

  test("is nothing between variants that cost the same today, whatever was paid", async () => {
    const order = await delivered({ "CAMPMUG-RED": 1 });
    for (const sku of ["CAMPMUG-RED", "CAMPMUG-WHITE"]) await shop.changeVariant(sku, { priceMinor: 1500 });
    expect(summaryIn(await askToExchange(shop, order, "CAMPMUG-WHITE")).totalMinor).toBe(0);
  });
});

test("another product cannot be had in exchange", async () => {
  expect((await askToExchange(shop, await delivered({ KETTLE: 1 }), "APRON")).text).toContain(
    "only for the same product",
  );
});

test("staff replace something that need not come back, once however often they send it", async () => {
  const order = await delivered({ FLASK: 1 });
  const before = await stockOf("FLASK");
  const body = {
    eventId: "lost",
    reason: "Lost",
    sendBack: false,
    lines: [{ lineId: (await order.read()).lines[0]?.id, quantity: 1 }],
  };
  for (const _ of [1, 2]) await shop.ops("POST", `/orders/${order.id}/exchanges`, body);
  expect(await newsFor(shop, order.buyer)).toContain("no need to send anything back");
  expect(await stockOf("FLASK")).toBe(before - 1);
});

describe("the shop's rule", () => {
  const statusAfter = async (order: Placed, reasonKind?: "faulty") => {
    await order.buyer.confirm(summaryIn(await askRefund(order, reasonKind)));
    return (await order.read()).refunds.at(-1)?.status;
  };

  test("is off at first, and then approves only within its amount, reasons and age", async () => {
    expect(await statusAfter(await delivered({ APRON: 1 }))).toBe("requested");
    await shop.set(returnsSetting, { autoApprove: true, returnAddress: "1 Depot Lane" });
    const within = await delivered({ APRON: 1 });
    expect(await statusAfter(within)).toBe("approved");
    expect(await newsFor(shop, within.buyer)).toContain("1 Depot Lane");
    expect(JSON.stringify((await shop.ops("GET", "/audit")).items[0])).toMatch(
      /returns rule.*approved_by_rule|approved_by_rule.*returns rule/,
    );
    expect(await statusAfter(await delivered({ APRON: 2 }))).toBe("requested");
    expect(await statusAfter(await delivered({ APRON: 1 }), "faulty")).toBe("requested");
    const old = await delivered({ APRON: 1 });
    shop.app.advance(15 * DAY_MS);
    expect(await statusAfter(old)).toBe("requested");
  });

  test("counts an order's requests together", async () => {
    await shop.set(returnsSetting, { autoApprove: true });
    const order = await delivered({ "MUG-BLUE": 3 });
    for (const _ of [1, 2, 3]) await requested(order, "MUG-GREEN");
    expect((await order.read()).exchanges.map(({ status }) => status).sort()).toEqual([
      "approved",
      "approved",
      "requested",
    ]);
  });
});

test("the hold on a replacement runs out, and it is taken again if it is still there", async () => {
  const order = await delivered({ LAMP: 1 });
  const id = await requested(order);
  expect(await stockOf("LAMP")).toBe(1);
  shop.app.advance(14 * DAY_MS + 1);
  await shop.runChore("exchange-holds");
  expect(await stockOf("LAMP")).toBe(2);
  await shop.changeVariant("LAMP", { stock: 0 });
  expect((await move(id, "approve")).json.code).toBe("out_of_stock");
  await shop.changeVariant("LAMP", { stock: 1 });
  await move(id, "approve");
  expect(await stockOf("LAMP")).toBe(0);
});

test("past the return window there is no exchange", async () => {
  const order = await delivered({ KETTLE: 1 });
  shop.app.advance(31 * DAY_MS);
  expect((await askToExchange(shop, order)).text).toContain("past our return window");
});
