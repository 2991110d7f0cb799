import { expect, test } from "vitest";
import { TIMES } from "@/lib/core/limits";
import { ADDRESS } from "@/lib/testing/buyer";
import { button, raiseCase, writeOn } from "@/lib/testing/cases";
import { http } from "@/lib/testing/http";
import { placedOrder } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";

const shop = await openSharedShop();
const operator = await testStaff(shop.app, "ops");
const traceOf = ({ id }, query = "") => shop.ops("GET", `/conversations/${id}/trace?${query}`, undefined, operator.key);
const find = async (query) => (await shop.ops("POST", "/traces/lookups", { query }, operator.key)).items;
const THANKS = button({ type: "thanks" });

test("a turn shows how it was read, its tools, its states and the source of each fact", async () => {
  const buyer = await shop.buyer();
  await buyer.say("do you have an apron?");
  const { turns, positions, goals } = await traceOf(buyer);
  const [{ intents, toolRuns, previousState, nextState, replies, reasoning }] = turns;
  const search = toolRuns.find(({ tool }) => tool === "search_products");

  expect(positions).toEqual({ saved: 2, answered: 1, summarised: 0 });
  expect(intents[0]).toBe("search_products");
  expect(search.output.items[0]).toMatchObject({ title: "Linen Apron", priceMinor: 1800 });
  expect([previousState.search, nextState.search.run]).toEqual([null, search.id]);
  expect(Object.values(reasoning.composition[0].facts)).toContain(search.id);
  expect(replies[0].text).toBe(buyer.last.text);
  expect(goals).toMatchObject([{ kind: "shopping", status: "active" }]);
});

test("a session shows nothing of its neighbours, and its goals as it left them", async () => {
  const buyer = await shop.buyer();
  await buyer.say("do you have an apron?");
  shop.app.advance(TIMES.sessionIdleMs + 1000);
  await buyer.send(button({ type: "start_over" }));
  await buyer.say("do you have a lamp?");

  const [first, latest] = [await traceOf(buyer, "session=1"), await traceOf(buyer)];
  expect([first.session.ordinal, latest.session.ordinal, latest.session.of]).toEqual([1, 2, 2]);
  expect(JSON.stringify(first)).not.toMatch(/lamp/i);
  expect(first.goals).toMatchObject([{ status: "active" }]);
  expect(latest.turns.map(({ position }) => position)).toEqual([3, 5]);
  expect((await traceOf(buyer, "turn=1")).session.ordinal).toBe(1);
  expect((await shop.call("GET", `/conversations/${buyer.id}/trace?session=3`)).status).toBe(404);
});

test("pages cover each turn once, forwards and backwards, and one opens around any turn", async () => {
  const buyer = await shop.buyer();
  for (let count = 0; count < 7; count++) await buyer.send(THANKS);
  const positionsOf = ({ turns }) => turns.map(({ position }) => position);

  const middle = await traceOf(buyer, "limit=3&turn=9");
  expect(positionsOf(middle)).toEqual([7, 9, 11]);
  const [before, after] = [
    await traceOf(buyer, `limit=3&cursor=${middle.previous}`),
    await traceOf(buyer, `limit=3&cursor=${middle.next}`),
  ];
  expect([positionsOf(before), before.previous, positionsOf(after), after.next]).toEqual([[1, 3, 5], null, [13], null]);
});

test("a staff reply is shown redacted, and a note only as having been written", async () => {
  const buyer = await shop.buyer();
  const raised = await raiseCase(shop, buyer);
  await writeOn(shop, raised, "reply", "Write to me at noor@example.com");
  await writeOn(shop, raised, "note", "A difficult customer");
  const { events, cases } = await traceOf(buyer);
  expect(
    events.filter(({ author }) => author === "staff").map(({ kind, text }) => [kind, text.replace(/\d+/, "N")]),
  ).toEqual([
    ["said", "Write to me at [email N]"],
    ["note", ""],
  ]);
  expect(cases).toMatchObject([{ id: raised.id, rule: "requested" }]);
});

test("a session is found by its id, order, action, case or exact email, and only the email is audited", async () => {
  const { buyer, number, address } = await placedOrder(shop, { APRON: 1 });
  const [action] = await shop.list("actions", buyer);
  const raised = await raiseCase(shop, buyer);
  const queries = {
    conversation: buyer.id,
    order: `#${number}`,
    action: action.id,
    case: `case ${raised.number}`,
    email: address.email.toUpperCase(),
  };
  for (const [matchedBy, query] of Object.entries(queries))
    expect(await find(query), query).toMatchObject([{ conversationId: buyer.id, matchedBy }]);
  expect(await find(address.email.slice(1))).toEqual([]);

  const { items } = await shop.ops("GET", "/audit?action=trace.find_by_email");
  expect(items.map(({ target }) => target)).toEqual(["nobody", buyer.id]);
  expect(JSON.stringify(items)).not.toContain("example.com");
});

test("the list filters by failure, intent, channel and time", async () => {
  const buyer = await shop.buyer();
  const from = shop.app.now().toISOString();
  await buyer.say("hello");
  await buyer.say("do you sell trombones?");
  const list = async (query) => (await shop.ops("GET", `/traces?from=${from}&${query}`)).items.map(({ text }) => text);
  expect(await list("view=turns")).toEqual(["do you sell trombones?", "hello"]);
  expect(await list("failure=no_results")).toEqual(["do you sell trombones?"]);
  expect(await list("intent=greeting")).toEqual(["hello"]);
  expect(await list("view=turns&channel=whatsapp")).toEqual([]);
  expect(await list(`view=turns&to=${from}`)).toEqual([]);
});

test("only an administrator reveals a value, with a reason that is audited without the value", async () => {
  const buyer = await shop.buyer({ APRON: 1 });
  await buyer.checkOut();
  const { turns } = await traceOf(buyer);
  const placeholder = turns.at(-1).input.values.line1;
  const reveal = (body, key?) =>
    shop.call(
      "POST",
      `/conversations/${buyer.id}/reveals`,
      { placeholder, reason: `Parcel for ${ADDRESS.name} came back`, ...body },
      key,
    );

  expect((await reveal({}, operator.key)).status).toBe(403);
  expect((await reveal({ reason: " " })).status).toBe(400);
  expect((await reveal({ placeholder: "[email 77]" })).status).toBe(404);
  expect((await reveal({})).json).toEqual({ value: ADDRESS.line1 });
  const { items } = await shop.ops("GET", `/audit?action=trace.reveal&target=${buyer.id}`);
  expect(items).toMatchObject([{ detail: { placeholder, reason: "Parcel for [name 1] came back" } }]);
});

test("an agent cannot read a trace, nor a stranger", async () => {
  const path = `/conversations/${(await shop.buyer()).id}/trace`;
  expect((await shop.call("GET", path, undefined, (await testStaff(shop.app, "agent")).key)).status).toBe(403);
  expect((await http(shop.app, "GET", `/api/v1/ops${path}`)).status).toBe(401);
});

test("an invalidated action names the fact that changed, and keeps its history", async () => {
  const buyer = await shop.buyer({ "KETTLE-GLASS": 1 });
  const stale = await buyer.checkOut();
  await shop.changeVariant("KETTLE-GLASS", { priceMinor: 4100 });
  await buyer.confirm(stale);
  const [action] = (await shop.ops("GET", `/actions?id=${stale.actionId}`)).items;
  expect(action).toMatchObject({ status: "invalidated", digest: stale.digest });
  expect(action.changes).toContainEqual(expect.objectContaining({ before: "$39.00", after: "$41.00" }));
  expect(action.history.at(-1)).toMatchObject({ status: "invalidated", why: "facts_changed" });
});
