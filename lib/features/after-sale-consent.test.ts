import { afterEach, describe, expect, test } from "vitest";
import { readTimeline } from "@/lib/commerce/orders/queries/read-order";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import type { Turn } from "@/lib/testing/buyer";
import { advanceOrder, askToEdit, askToExchange, type Placed, placedOrder, summaryIn } from "@/lib/testing/orders";
import { PRODUCTS, RUG } from "@/lib/testing/products";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop({ products: [...PRODUCTS, RUG] });

afterEach(async () => {
  await shop.settle();
  expect(await findMismatches(shop.app)).toEqual([]);
  await shop.changeVariant("RUG-M", { priceMinor: 4500, stock: 100 });
});

const KINDS: Record<string, { event: string; place(): Promise<Placed>; ask(order: Placed): Promise<Turn> }> = {
  edit_order: {
    event: "edited",
    place: () => placedOrder(shop, { "RUG-S": 1 }, "paid"),
    ask: (order) => askToEdit(shop, order, { "RUG-S": 0, "RUG-M": 1 }),
  },
  request_exchange: {
    event: "exchange_requested",
    place: () => placedOrder(shop, { "RUG-S": 1 }, "paid", "shipped"),
    ask: (order) => askToExchange(shop, order, "RUG-M"),
  },
};

describe.each(Object.entries(KINDS))("%s", (_, { event, place, ask }) => {
  const writes = async ({ id }: Placed) =>
    (await readTimeline(shop.app, id)).filter(({ kind }) => kind === event).length;
  const stock = async () => (await shop.variant("RUG-M")).stock ?? 0;
  async function atSummary() {
    const order = await place();
    return { order, buyer: order.buyer, summary: summaryIn(await ask(order)) };
  }

  test.each(["after_capture", "after_action_claim", "before_turn_commit", "before_acknowledgement"] as const)(
    "is written once after a crash %s",
    async (point) => {
      const { order, buyer, summary } = await atSummary();
      const before = await stock();
      await shop.crashAt(point, (doomed) => buyer.through(doomed).confirm(summary));
      await shop.settle();
      expect([await writes(order), await stock()]).toEqual([1, before - 1]);
    },
  );

  test("is written once when its confirmations race", async () => {
    const { order, buyer, summary } = await atSummary();
    await Promise.all([1, 2, 3].map(() => buyer.confirm(summary)));
    expect(await writes(order)).toBe(1);
  });

  test("gives the last unit to one of two racing buyers", async () => {
    await shop.changeVariant("RUG-M", { stock: 1 });
    const both = [await atSummary(), await atSummary()];
    await Promise.all(both.map(({ buyer, summary }) => buyer.confirm(summary)));
    expect([(await Promise.all(both.map(({ order }) => writes(order)))).sort(), await stock()]).toEqual([[0, 1], 0]);
  });

  test("writes nothing for a wrong digest, a typed yes, or once it has lapsed", async () => {
    const { order, buyer, summary } = await atSummary();
    await buyer.confirm({ ...summary, digest: "0".repeat(64) });
    await buyer.say("yes");
    shop.app.advance(16 * 60_000);
    const fresh = summaryIn(await buyer.confirm(summary));
    expect([await writes(order), fresh.actionId === summary.actionId, fresh.summary]).toEqual([
      0,
      false,
      summary.summary,
    ]);
  });

  test("writes nothing after a change of price, and shows the new one", async () => {
    const { order, buyer, summary } = await atSummary();
    await shop.changeVariant("RUG-M", { priceMinor: 5000 });
    const turn = await buyer.confirm(summary);
    expect([await writes(order), summaryIn(turn).totalMinor]).toEqual([0, (summary.totalMinor ?? 0) + 500]);
  });
});

test("an edit that races its order's shipping is either in the parcel or refused", async () => {
  for (const _ of [1, 2, 3]) {
    const order = await placedOrder(shop, { "RUG-S": 1 });
    const summary = summaryIn(await askToEdit(shop, order, { "RUG-S": 2 }));
    await Promise.all([order.buyer.confirm(summary), advanceOrder(shop, order.id, "shipped")]);
    const { status, lines } = await order.read();
    expect([status, lines[0]?.shippedQuantity]).toEqual(["shipped", lines[0]?.quantity]);
  }
});
