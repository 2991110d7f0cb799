import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { reportDays } from "@/drizzle/schema/reports";
import { TIMES } from "@/lib/core/limits";
import { shopSetting } from "@/lib/core/settings/shop";
import { measureSchema } from "@/lib/core/vocabulary/measures";
import { raiseCase, writeOn } from "@/lib/testing/cases";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const DAY_MS = 24 * 3_600_000;

const shop = await openSharedShop();
const searchFor = (buyer, value) => press(buyer, { type: "search_products", constraints: [{ facet: "topic", value }] });
const countsOf = async (measure, days) =>
  (await shop.ops("GET", `/reports/${measure}?days=${days}`)).groups.map(({ count }) => count);
const keep = () => shop.runChore("report-days");

async function allReports() {
  const reports = {};
  for (const measure of measureSchema.options)
    for (const days of [2, 30])
      reports[`${measure} ${days}`] = await shop.ops("GET", `/reports/${measure}?days=${days}`);
  return reports;
}

/** What was kept gives the figures that the records give. It leaves every day kept. */
async function expectKeptToBeRight() {
  await keep();
  const kept = await allReports();
  expect(await shop.app.db.delete(reportDays).returning()).not.toEqual([]);
  expect(kept).toEqual(await allReports());
  await keep();
}

// From noon, so that no step below crosses a midnight by chance.
shop.app.advance(DAY_MS * 1.5 - (shop.app.now().getTime() % DAY_MS));
const [returning, disappointed, leaver] = [await shop.buyer(), await shop.buyer(), await shop.buyer({ APRON: 1 })];
const order = await placedOrder(shop, { KETTLE: 1 });
await searchFor(returning, "apron");
await searchFor(disappointed, "trombone");
await disappointed.rate(false);
await leaver.checkOut();
const raised = await raiseCase(shop, disappointed);
await writeOn(shop, raised, "reply", "Here I am");
await shop.ops("POST", `/cases/${raised.id}/resolve`, {});
await shop.settle();
shop.app.advance(DAY_MS);
await press(returning, { type: "add_to_cart", product: { words: "apron" } });
shop.app.advance(DAY_MS);
await returning.confirm(await returning.checkOut());
shop.app.advance(TIMES.sessionIdleMs * 2);

test("kept days add up to what the records say, and a buyer who returns counts once in each period", async () => {
  await expectKeptToBeRight();
  const periods = [1, 2, 3];
  expect(await Promise.all(periods.map((days) => countsOf("conversations", days)))).toEqual([[1], [1], [4]]);
  expect([await countsOf("funnel", 2), await countsOf("funnel", 3)]).toEqual([
    [0, 0, 0, 0],
    [2, 1, 1, 1],
  ]);
  expect((await shop.ops("GET", "/reports/conversations/rows?days=3")).items).toHaveLength(4);
  expect(JSON.stringify(await shop.app.db.select().from(reportDays))).not.toContain("trombone");
});

test("what a buyer does today revises the day that it belongs to, at once and when they fall idle", async () => {
  await order.buyer.confirm(summaryIn(await press(order.buyer, { type: "cancel_order", orderNumber: order.number })));
  await press(disappointed, { type: "rate_support", caseId: raised.id, rating: 2 });
  await leaver.checkOut();
  await expectKeptToBeRight();
  expect(await countsOf("revenue", 30)).toEqual([1]);
  shop.app.advance(TIMES.sessionIdleMs + 2 * 60_000);
  await expectKeptToBeRight();
});

test("a change that came with no turn is counted within a day, and an erasure at the next pass", async () => {
  shop.app.advance(TIMES.sessionIdleMs);
  await shop.app.db.execute(sql`update cases set rating = 5`);
  await keep();
  expect(await countsOf("ratings", 30)).toEqual([0, 1, 0, 0, 0]);
  shop.app.advance(DAY_MS);
  await keep();
  expect(await countsOf("ratings", 30)).toEqual([0, 0, 0, 0, 1]);

  await shop.ops("POST", `/buyers/${await shop.buyerId(disappointed)}/erasure`, { reason: "They asked" });
  expect((await shop.ops("GET", "/reports/empty_searches")).groups).toMatchObject([{ label: "No words on record" }]);
  await expectKeptToBeRight();
});

test("days that were kept in another time zone are not used", async () => {
  await shop.set(shopSetting, { timeZone: "Pacific/Kiritimati" });
  const before = await allReports();
  await expectKeptToBeRight();
  expect(await allReports()).toEqual(before);
});
