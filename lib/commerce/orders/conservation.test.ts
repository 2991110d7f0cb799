import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "@/lib/commerce/quotes/shares";
import { discountsSetting, paymentSetting, shippingSetting, taxSetting } from "@/lib/core/settings/orders";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { press } from "@/lib/testing/orders";
import { RUG } from "@/lib/testing/products";
import { mustSucceed, openSharedShop } from "@/lib/testing/shop";
import { withOrder } from "./change-order";
import { editOrder } from "./edits/edit-order";
import { approveExchange, receiveExchange, rejectExchange, shipExchange } from "./exchanges/move-exchange";
import { raiseExchange } from "./exchanges/raise-exchange";
import { byStaff, type Order } from "./order";
import { readOrder } from "./queries/read-order";
import { recordPayment } from "./record-payment";
import { priceRefund } from "./refunds/amounts";
import { approveRefund } from "./refunds/decide-refund";
import { raiseRefund } from "./refunds/raise-refund";
import { settleRefund } from "./refunds/settle-refund";
import { shipOrder } from "./ship-order";

const shop = await openSharedShop({ products: [RUG] });
const { app } = shop;
const by = byStaff(shop.admin.staff);
const SKUS = ["RUG-S", "RUG-M", "RUG-L"];
const variantIds = await Promise.all(SKUS.map(async (sku) => (await shop.variant(sku)).id));

await shop.set(taxSetting, { percent: 8.25, onShipping: true });
await shop.set(shippingSetting, {
  methods: [{ name: "Post", countries: [], priceMinor: 499, freeFromMinor: 15_000, estimate: "" }],
});
await shop.set(paymentSetting, { methods: ["on_delivery", "transfer"] });
const code = { code: "ODD", percentOff: 7, amountOffMinor: 101, freeShipping: false, minimumMinor: 6000 };
await shop.set(discountsSetting, { codes: [{ ...code, lastDay: null, maxUses: null, maxUsesPerEmail: null }] });

const nth = <T>(among: T[], at: number) => among[at % among.length];
const lineOf = (order: Order, at: number) => nth(order.lines, at)?.id ?? "";
const openExchange = (order: Order, at: number) =>
  nth(
    order.exchanges.filter(({ status }) => !["shipped", "rejected"].includes(status)),
    at,
  )?.id ?? "";

async function payBack({ refunds }: Order) {
  for (const { id } of refunds) {
    await approveRefund(app, id, {}, by);
    await settleRefund(app, id, {}, by);
  }
}

/** Each may be refused, which must then change nothing that matters. */
const MOVES = {
  edit: (order: Order, a: number, b: number) =>
    editOrder(app, order.id, { lines: [{ variantId: nth(variantIds, a) ?? "", quantity: b }] }, by),
  pay: (order: Order) => recordPayment(app, order.id, { eventId: randomUUID(), provider: "manual" }, by),
  ship: (order: Order) => shipOrder(app, order.id, { override: "Testing" }, by),
  refund: ({ id }: Order, a: number) =>
    withOrder(app, id, async (tx, order) => {
      const price = priceRefund(order, [{ lineId: lineOf(order, a), quantity: 1 }]);
      return price.ok
        ? { ok: true, value: await raiseRefund(tx, order, { ...price.value, reason: "Testing" }, by) }
        : price;
    }),
  payBack,
  exchange: (order: Order, a: number, b: number) =>
    raiseExchange(
      app,
      order.id,
      { reason: "Testing", lines: [{ lineId: lineOf(order, a), quantity: 1, variantId: nth(variantIds, b) }] },
      by,
    ),
  advance: async (order: Order, a: number) => {
    const id = openExchange(order, a);
    if ((await approveExchange(app, id, {}, by)).ok || (await receiveExchange(app, id, { restock: true }, by)).ok)
      return;
    await shipExchange(app, id, {}, by);
  },
  reject: (order: Order, a: number) => rejectExchange(app, openExchange(order, a), "Testing", by),
};

const moves = (names: (keyof typeof MOVES)[], maxLength: number) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(5), fc.nat(3)), { maxLength, minLength: 2 });

/** On the shelf, with the buyer or set aside for them. Everything that comes back is restocked. */
async function unitsInAll(order: Order): Promise<number[]> {
  return Promise.all(
    SKUS.map(async (sku) => {
      const bought = order.status === "cancelled" ? [] : order.lines.filter((line) => line.sku === sku);
      const replacing = order.exchanges
        .filter(({ status }) => status !== "rejected")
        .flatMap(({ lines }) => lines.filter((line) => line.sku === sku));
      const theirs =
        sum(bought.map((line) => line.quantity - line.droppedQuantity - line.returnedQuantity)) +
        sum(replacing.map(({ quantity }) => quantity));
      return ((await shop.variant(sku)).stock ?? 0) + theirs;
    }),
  );
}

test("any run of edits, exchanges and refunds conserves money and stock", async () => {
  const seen = new Set<string>();
  const before = moves(["edit", "edit", "edit", "pay", "pay", "payBack", "refund"], 6);
  const after = moves(
    ["exchange", "exchange", "advance", "advance", "advance", "pay", "refund", "payBack", "reject"],
    10,
  );
  const property = fc.asyncProperty(
    fc.constantFrom("on_delivery", "transfer"),
    before,
    after,
    async (method, first, later) => {
      const buyer = await shop.buyer({ "RUG-S": 2, "RUG-L": 1 });
      await press(buyer, { type: "apply_discount", code: "ODD" });
      await press(buyer, { type: "choose_payment", method: method === "transfer" ? "transfer" : "on delivery" });
      await buyer.confirm(await buyer.checkOut());
      const [{ id }] = await shop.list("orders", buyer);
      const read = async () => (await readOrder(app, id))!;
      const units = await unitsInAll(await read());

      for (const [name, a, b] of [...first, ["ship", 0, 0] as const, ...later]) await MOVES[name](await read(), a, b);
      if ((await read()).status !== "cancelled") await MOVES.pay(await read());
      for (const { id: exchangeId, status } of (await read()).exchanges) {
        if (status === "requested") mustSucceed(await rejectExchange(app, exchangeId, "Testing", by));
        else if (status === "approved" || status === "received") {
          mustSucceed(await shipExchange(app, exchangeId, {}, by));
          await MOVES.pay(await read());
        }
      }
      await payBack(await read());

      const order = await read();
      const claims = order.refunds.filter(({ cause, status }) => cause === "claim" && status === "refunded");
      const swapped = order.exchanges.filter(({ status }) => status === "shipped");
      const worthMinor =
        order.totalMinor +
        sum(swapped.map((each) => each.differenceMinor)) -
        sum(claims.map((each) => each.amountMinor));
      expect(order.paidMinor - order.refundedMinor).toBe(order.status === "cancelled" ? 0 : worthMinor);
      expect(await unitsInAll(order)).toEqual(units);
      for (const { cause, status } of order.refunds) seen.add(`${cause} ${status}`);
      for (const { differenceMinor } of swapped) seen.add(`exchange ${Math.sign(differenceMinor)}`);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: Number(process.env.PROPERTY_RUNS ?? 25) });
  expect((await findMismatches(app)).filter(({ invariant }) => invariant)).toEqual([]);
  expect([...seen]).toEqual(
    expect.arrayContaining(["claim refunded", "difference refunded", "exchange 1", "exchange -1"]),
  );
}, 300_000);
