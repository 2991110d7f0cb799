import { afterAll, expect, test, vi } from "vitest";
import { cartLines } from "@/drizzle/schema/catalog";
import { quantityChoices } from "@/lib/core/vocabulary/choices";
import { ASSISTANT } from "@/lib/features";
import { NOTHING_PAUSED } from "@/lib/support/queries";
import { openSharedShop } from "@/lib/testing/shop";
import { tool } from "./tool";
import { TurnDraft } from "./turn-draft";

const shop = await openSharedShop({ env: { RATE_LIMITS: "count" } });
// Cached settings would otherwise be read again whenever the machine is slow.
vi.useFakeTimers({ toFake: ["performance"] });
afterAll(() => vi.useRealTimers());

/** `BEGIN` and `COMMIT` count. Wake-ups are gathered by time and not by turn, so they count as one `NOTIFY`. */
async function statementsOf(turn: () => Promise<unknown>) {
  await shop.app.idle();
  shop.app.statements.length = 0;
  await turn();
  await shop.app.idle();
  return [...shop.app.statements.filter((text) => !text.includes("pg_notify")), "notify"];
}

async function purchase() {
  const buyer = await shop.buyer();
  const search = await statementsOf(() => buyer.say("do you have an apron?"));
  const add = await statementsOf(() => buyer.say("add two linen aprons to my cart"));
  const summary = await buyer.checkOut();
  const confirmation = await statementsOf(() => buyer.confirm(summary));
  expect(await shop.list("orders", buyer)).toMatchObject([{ status: "placed" }]);
  return { search, add, confirmation };
}

test("a search takes at most 9 statements, an add 10 and a confirmation 25, with stock and limits counted", async () => {
  const { stock } = await shop.variant("APRON");
  await purchase();
  const { search, add, confirmation } = await purchase();
  expect((await shop.variant("APRON")).stock).toBe(stock - 4);
  expect(confirmation.map((text) => text.trim())).toEqual(expect.arrayContaining(["begin", "commit"]));
  expect(search.length, search.join("\n")).toBeLessThanOrEqual(9);
  expect(add.length, add.join("\n")).toBeLessThanOrEqual(10);
  expect(confirmation.length, confirmation.join("\n")).toBeLessThanOrEqual(25);
});

test("a button is labelled as it was offered, and no old reply is loaded for that", async () => {
  const buyer = await shop.buyer();
  const { add, title } = (await buyer.say("do you have an apron?")).surface("products").items[0];
  const sent = await statementsOf(() => buyer.send({ choice: add.value }));
  const [line] = buyer.last.surface("cart").lines;
  const { fewer, more } = quantityChoices(line);
  for (const { value } of [more, fewer, { value: '{"type":"thanks"}' }]) await buyer.send({ choice: value });

  const labels = (await buyer.events()).filter(({ input }) => input?.choice).map(({ text }) => text);
  expect(labels.slice(0, 3)).toEqual([expect.stringContaining(title), more.label, fewer.label]);
  expect(labels[0]).toContain(add.label);
  expect(labels[3]).toMatch(/button/i);
  expect(sent.filter((text) => /^select [^(]*"event_id".* from "events"/s.test(text))).toEqual([]);
  expect(sent.length, sent.join("\n")).toBeLessThanOrEqual(10);
});

test("in tests, a tool cannot write", async () => {
  const turn = { actor: {}, input: { position: 1 }, cart: null, paused: NOTHING_PAUSED, actions: [] };
  const tools = { empty_carts: tool(({ app }) => app.db.delete(cartLines)) };
  const draft = new TurnDraft(shop.app, { ...ASSISTANT, tools }, turn, new Map());
  await expect(draft.call("empty_carts", null)).rejects.toMatchObject({ cause: { code: "25006" } });
});
