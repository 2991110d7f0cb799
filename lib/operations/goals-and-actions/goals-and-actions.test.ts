import { expect, test } from "vitest";
import { TIMES } from "@/lib/core/limits";
import { ADDRESS } from "@/lib/testing/buyer";
import { raiseCase } from "@/lib/testing/cases";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const goalOf = async (buyer, kind) => (await shop.list("goals", buyer)).find((goal) => goal.kind === kind);
const traceOf = (buyer) => shop.ops("GET", `/conversations/${buyer.id}/trace`);
const groupsOf = async (measure) =>
  Object.fromEntries(
    (await shop.ops("GET", `/reports/${measure}`)).groups.map(({ group, count, total }) => [group, [count, total]]),
  );
const searchFor = (buyer, value) => press(buyer, { type: "search_products", constraints: [{ facet: "topic", value }] });

const [shopper, late, decliner, repriced, short] = [
  await shop.buyer(),
  await shop.buyer({ APRON: 1 }),
  await shop.buyer({ APRON: 2 }),
  await shop.buyer({ KETTLE: 1 }),
  await shop.buyer({ APRON: 3 }),
];
const kettle = await shop.variant("KETTLE");

test("a goal says what is looked for, and then what the cart holds and is worth", async () => {
  await searchFor(shopper, "apron");
  expect(await goalOf(shopper, "shopping")).toMatchObject({ about: "Looking for apron", valueMinor: null });
  await press(shopper, { type: "add_to_cart", product: { index: 1 }, quantity: 2 });
  expect(await goalOf(shopper, "shopping")).toMatchObject({
    about: expect.stringMatching(/^2 × .*Apron/),
    valueMinor: 3600,
  });
});

test("a goal is not active once its confirmation has ended, swept or not, until the buyer goes on", async () => {
  await late.checkOut();
  expect(await goalOf(late, "checkout")).toMatchObject({ status: "active", lapse: null, valueMinor: 1800 });
  await decliner.send({ dismiss: { actionId: (await decliner.checkOut()).actionId } });
  expect(await goalOf(decliner, "checkout")).toMatchObject({ status: "paused", lapse: "declined" });

  shop.app.advance(TIMES.sessionIdleMs - 60_000);
  expect(await goalOf(late, "checkout")).toMatchObject({ status: "paused", lapse: "time_limit" });
  await shop.runChore("actions");
  expect((await traceOf(late)).goals).toMatchObject([{ kind: "checkout", status: "paused" }]);
  const listed = async (status) => (await shop.ops("GET", `/goals?conversationId=${late.id}&status=${status}`)).items;
  expect([(await listed("active")).length, (await listed("paused")).length]).toEqual([0, 1]);

  await late.checkOut();
  expect(await goalOf(late, "checkout")).toMatchObject({ status: "active", lapse: null });
});

test("the totals count each cart once, stuck checkouts by blocker and lapses by cause", async () => {
  const stale = await repriced.checkOut();
  await shop.changeVariant("KETTLE", { priceMinor: kettle.priceMinor + 100 });
  await repriced.confirm(summaryIn(await repriced.confirm(stale)));
  await searchFor(short, "apron");
  await shop.changeVariant("APRON", { stock: 2 });
  await press(short, { type: "checkout" });

  expect(await groupsOf("open_carts")).toEqual({ shopping: [1, 3600], checkout: [3, 6 * 1800] });
  expect(await groupsOf("stuck_checkouts")).toEqual({ unconfirmed: [1, 3600], out_of_stock: [1, 5400] });
  expect(await groupsOf("lapses")).toEqual({
    time_limit: [1, 1800],
    declined: [1, 3600],
    facts_changed: [1, stale.totalMinor],
  });
});

test("a goal about an order is worth that order, but not to a buyer who only claims it", async () => {
  const { buyer, number, read } = await placedOrder(shop, { KETTLE: 1 });
  const stake = { about: `Order ${number}`, valueMinor: (await read()).totalMinor };
  await press(buyer, { type: "cancel_order", orderNumber: number });
  expect(await goalOf(buyer, "checkout")).toMatchObject(stake);
  expect(await goalOf(buyer, "cancellation")).toMatchObject(stake);
  expect(await shop.list("actions", buyer)).toMatchObject([{ orderNumber: number }, { orderNumber: number }]);

  const stranger = await shop.buyer();
  await press(stranger, { type: "track_order", orderNumber: number });
  expect(await goalOf(stranger, "tracking")).toMatchObject({ about: "", valueMinor: null });
});

test("a row leads to its conversation's case", async () => {
  const { id } = await raiseCase(shop, decliner);
  expect(await goalOf(decliner, "support")).toMatchObject({ about: "The buyer asked for a person", case: { id } });
  expect(await shop.list("actions", decliner)).toMatchObject([{ case: { id } }]);
  expect((await goalOf(shopper, "shopping")).case).toBeNull();
});

test("a buyer has one pseudonym everywhere, and revealing the name is audited without it", async () => {
  const { buyer } = await traceOf(late);
  const rows = [...(await shop.list("goals", late)), ...(await shop.list("actions", late))];
  expect(buyer.label).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+ \d{4}$/);
  expect(new Set(rows.map((row) => row.buyer.label))).toEqual(new Set([buyer.label]));
  expect((await traceOf(decliner)).buyer.label).not.toBe(buyer.label);
  expect(JSON.stringify(rows)).not.toContain(ADDRESS.name);

  expect((await shop.call("POST", `/buyers/${buyer.id}/reveals`, { reason: " " })).status).toBe(400);
  const reason = `${ADDRESS.name} phoned`;
  expect(await shop.ops("POST", `/buyers/${buyer.id}/reveals`, { reason })).toEqual({ name: ADDRESS.name });
  const [entry] = (await shop.ops("GET", "/audit")).items;
  expect(entry).toMatchObject({ action: "privacy.reveal_name", detail: { reason: "[name 1] phoned" } });
});

test("a search is redacted by the message that set it, however many turns ago that was", async () => {
  const buyer = await shop.buyer();
  await searchFor(buyer, "kettle");
  await buyer.say("I need a warm present for my friend Dr Quillon Vantreese who likes hiking");
  await buyer.say("under $200");
  expect((await goalOf(buyer, "shopping")).about).toMatch(/^Looking for (?!.*(quillon|vantreese))/i);
});
