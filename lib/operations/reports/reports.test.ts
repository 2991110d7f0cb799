import { parse } from "csv-parse/sync";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { modelCalls } from "@/drizzle/schema/understanding";
import { TIMES } from "@/lib/core/limits";
import { shopSetting } from "@/lib/core/settings/shop";
import { measureSchema } from "@/lib/core/vocabulary/measures";
import { raiseCase, writeOn } from "@/lib/testing/cases";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { periodOf } from "./period";

const shop = await openSharedShop();
const searchFor = (buyer, value) => press(buyer, { type: "search_products", constraints: [{ facet: "topic", value }] });
const addIt = (buyer) => press(buyer, { type: "add_to_cart", product: { index: 1 } });
const report = (measure, query = "") => shop.ops("GET", `/reports/${measure}?${query}`);
const countsOf = async (measure) =>
  Object.fromEntries((await report(measure)).groups.map(({ label, count }) => [label, count]));

const [alone, helped, leaver, disappointed] = [
  await shop.buyer(),
  await shop.buyer(),
  await shop.buyer(),
  await shop.buyer(),
];
const raised = await raiseCase(shop, helped);
for (const buyer of [alone, helped, leaver]) {
  await searchFor(buyer, "apron");
  await addIt(buyer);
}
for (const buyer of [alone, helped]) await buyer.confirm(await buyer.checkOut());
await disappointed.say("do you sell trombones?");
await press(disappointed, { type: "thanks" });
await disappointed.say("=cmd|calc do you sell unicycles?");
await leaver.say("do you sell trombones?");
await leaver.rate(false);
await shop.app.db.insert(modelCalls).values([
  {
    purpose: "reading",
    conversationId: leaver.id,
    position: 1,
    inputTokens: 900,
    outputTokens: 40,
    at: shop.app.now(),
  },
  { purpose: "suggestion", conversationId: helped.id, inputTokens: 700, outputTokens: 90, at: shop.app.now() },
]);
const cancelled = await placedOrder(shop, { KETTLE: 1 });
await cancelled.buyer.confirm(
  summaryIn(await press(cancelled.buyer, { type: "cancel_order", orderNumber: cancelled.number })),
);
const undecided = await shop.buyer({ APRON: 1 });
await undecided.checkOut();
shop.app.advance(10 * 60_000);
await writeOn(shop, raised, "reply", "Here I am");
await shop.ops("POST", `/cases/${raised.id}/resolve`, {});
await shop.settle();
await press(helped, { type: "rate_support", caseId: raised.id, rating: 4 });
shop.app.advance(TIMES.sessionIdleMs + 1);

test("the funnel counts a conversation at a step only if it took every step before", async () => {
  expect(await countsOf("funnel")).toEqual({
    Searched: 4,
    "Added to the cart": 3,
    "Saw the order summary": 2,
    Ordered: 2,
  });
  expect((await report("conversations")).count).toBe(6);
});

test("revenue leaves out cancelled orders and takes off refunds", async () => {
  expect(await report("revenue")).toMatchObject({ count: 2, total: 3600, currency: "USD" });
  await shop.app.db.execute(
    sql`update orders set paid_minor = 1800, refunded_minor = 500 where conversation_id = ${alone.id}`,
  );
  expect((await report("revenue")).total).toBe(3100);
});

test("a goal is a success only if it was completed with no case open, and a buyer who left is none", async () => {
  const conversationsIn = async (group) =>
    new Set((await shop.ops("GET", `/reports/goals/rows?group=${group}`)).items.map((row) => row.conversationId));
  expect(await conversationsIn("alone")).toEqual(new Set([alone.id, cancelled.buyer.id]));
  expect(await conversationsIn("with_staff")).toEqual(new Set([helped.id]));
  expect(await conversationsIn("left")).toEqual(new Set([leaver.id, disappointed.id, undecided.id]));
});

test("handoffs, response times and ratings come from the cases", async () => {
  expect(await countsOf("handoffs")).toEqual({ "The buyer asked for a person": 1 });
  expect(await countsOf("ratings")).toEqual({ Bad: 0, Poor: 0, Okay: 0, Good: 1, Great: 0 });
  expect((await report("first_responses")).median).toBeGreaterThanOrEqual(10 * 60_000);
});

test("searches with no result are grouped by what was looked for", async () => {
  const { count, groups } = await report("empty_searches");
  expect([count, groups[0].count]).toEqual([3, 2]);
  expect(groups[0].label).toMatch(/^trombones?$/);
});

test.each(measureSchema.options)("every figure of %s opens exactly its rows", async (measure) => {
  async function rowCount(query) {
    const ids = new Set();
    for (let cursor = ""; cursor !== null; ) {
      const { items, next } = await shop.ops("GET", `/reports/${measure}/rows?limit=7&${query}${cursor}`);
      for (const { id } of items) ids.add(id);
      cursor = next && `&cursor=${next}`;
    }
    return ids.size;
  }
  const { count, days, groups } = await report(measure, "days=2");
  expect(count).toBeGreaterThan(0);
  expect(await rowCount("days=2")).toBe(count);
  for (const each of days) expect(await rowCount(`days=2&day=${each.day}`)).toBe(each.count);
  for (const each of groups) expect(await rowCount(`days=2&group=${each.group}`)).toBe(each.count);
});

test("an export is safe to open in a spreadsheet", async () => {
  const rows = parse((await shop.call("GET", "/reports/replies/export")).text, { bom: true, columns: true });
  expect(rows).toHaveLength((await report("replies")).count);
  expect(rows.filter(({ About }) => About.includes("cmd|")).map(({ About }) => About[0])).toEqual(["'"]);
});

test("an unknown measure or a period past the limit is refused", async () => {
  expect((await shop.call("GET", "/reports/toString")).status).toBe(404);
  expect((await shop.call("GET", "/reports/revenue?days=367")).status).toBe(400);
});

test("a day is the shop's own, also when its clocks change", async () => {
  await shop.set(shopSetting, { timeZone: "America/New_York" });
  const { days, dayOf } = await periodOf(shop.app, { days: 2, until: "2025-03-10" });
  const numberOf = async (at) =>
    (await shop.app.db.execute(sql`select ${dayOf(sql`${at}::timestamptz`)} as day`))[0].day;
  expect(days).toEqual(["2025-03-09", "2025-03-10"]);
  expect(
    await Promise.all(
      ["2025-03-09T04:59Z", "2025-03-09T05:00Z", "2025-03-10T03:59Z", "2025-03-10T04:00Z"].map(numberOf),
    ),
  ).toEqual([0, 1, 1, 2]);
});

test("the first-day checklist follows what the shop holds", async () => {
  const done = async () =>
    Object.entries((await shop.ops("GET", "/setup")).done)
      .flatMap(([step, is]) => (is ? [step] : []))
      .sort();
  expect(await done()).toEqual(["order", "products", "staff"]);
  await shop.ops("PATCH", "/settings/shop", { name: "Kettle & Co" });
  await shop.ops("PATCH", "/settings/widget", { origins: ["https://shop.example.com"] });
  expect(await done()).toEqual(["order", "products", "shop", "staff", "widget"]);
});
