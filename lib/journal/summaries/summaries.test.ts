import { sql } from "drizzle-orm";
import { afterAll, expect, test, vi } from "vitest";
import { TIMES } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import { assistantSetting } from "@/lib/core/settings/assistant";
import { lockConversation } from "@/lib/journal/conversations";
import { blankConversation } from "@/lib/operations/privacy/blank";
import { transact } from "@/lib/platform/db/transact";
import type { TestBuyer } from "@/lib/testing/buyer";
import { startFakeModel } from "@/lib/testing/fake-model";
import { openShop, type TestShop } from "@/lib/testing/shop";
import { readSummary } from "./queries";
import { SUMMARY_LEASE_MS, summariseDue } from "./summarise";

const model = await startFakeModel();
afterAll(model.close);

async function chat(buyer: TestBuyer, turns: number) {
  for (let turn = 0; turn < turns; turn++) await buyer.say("what is your return policy");
}

async function endSession(shop: TestShop) {
  shop.app.advance(TIMES.sessionIdleMs + 1000);
  await shop.runChore("summaries");
}

function erase(shop: TestShop, { id }: TestBuyer) {
  return transact(shop.app, async (tx) =>
    blankConversation(tx, present(await lockConversation(tx, id), "the conversation")),
  );
}

test("while the summariser fails nothing is lost, the summary says how far it reaches, and then it catches up", async () => {
  const shop = await openShop();
  const buyer = await shop.buyer();
  await buyer.say("I need a jacket under $150");
  await chat(buyer, 8);
  await shop.runChore("summaries");
  expect(await readSummary(shop.app, buyer.id)).toEqual({ state: "none", through: 0, behindBy: 18, entries: [] });
  await chat(buyer, 1);
  await shop.runChore("summaries");
  const { entries, state } = await readSummary(shop.app, buyer.id);
  expect(state).toBe("current");
  expect(entries[0]).toMatchObject({
    ...{ topic: "Shopping", kind: "decision", session: 1, firstPosition: 1, lastPosition: 2 },
    quotation: { text: "I need a jacket under $150", position: 1 },
  });
  const { constraints } = (await shop.memory(buyer)).state;

  await chat(buyer, 10);
  await summariseDue(shop.app, () => Promise.reject(new Error("Out of order")));
  await chat(buyer, 10);
  shop.app.advance(SUMMARY_LEASE_MS);
  shop.app.at("before_summary_commit", () => Promise.reject(new Error("Killed")));
  await shop.runChore("summaries");
  expect(await readSummary(shop.app, buyer.id)).toEqual({ state: "behind", through: 20, behindBy: 40, entries });
  expect(await buyer.events()).toHaveLength(60);
  expect(constraints).toHaveLength(2);
  expect((await shop.memory(buyer)).state.constraints).toEqual(constraints);

  shop.app.advance(SUMMARY_LEASE_MS);
  await shop.runChore("summaries");
  const caughtUp = await readSummary(shop.app, buyer.id);
  expect(caughtUp).toMatchObject({ state: "current", through: 60 });
  expect(caughtUp.entries.at(-1)?.lastPosition).toBe(60);
});

test("a run that hangs delays no turn, and stores nothing once the transcript has been erased", async () => {
  const shop = await openShop();
  const buyer = await shop.buyer();
  await chat(buyer, 10);
  let finish: ((drafts: null) => void) | undefined;
  const running = summariseDue(shop.app, () => new Promise((resolve) => (finish = resolve)));
  await vi.waitUntil(() => finish, 20_000);
  expect((await buyer.say("what is your return policy")).text).toContain("days of delivery");

  await erase(shop, buyer);
  finish?.(null);
  await running;
  expect(await readSummary(shop.app, buyer.id)).toMatchObject({ state: "transcript_missing", entries: [] });
});

test("a current summary, an old one, none and a missing transcript each resume differently", async () => {
  const shop = await openShop();
  const [current, old, missing] = [await shop.buyer(), await shop.buyer(), await shop.buyer()];
  for (const buyer of [current, old, missing]) await buyer.say("I need a jacket under $150");
  await endSession(shop);
  await old.say("make that under $100");
  await erase(shop, missing);
  const none = await shop.buyer();
  await none.say("I need a jacket under $150");

  const resumed = async (buyer: TestBuyer) => (await buyer.say("where were we?")).text;
  expect(await resumed(current)).toContain("Last time, you wrote: “I need a jacket under $150”");
  expect(await resumed(old)).toContain("“I need a jacket under $150” We've talked since");
  expect((await shop.memory(old)).state.constraints).toContainEqual(
    expect.objectContaining({ value: 10_000, status: "active" }),
  );
  expect(await resumed(missing)).toMatch(/^Our earlier messages are no longer kept(?!.*jacket)/s);
  expect(await resumed(none)).not.toMatch(/you wrote|no longer kept/);
});

test("a handoff is summarised at once, without the notes", async () => {
  const shop = await openShop();
  const buyer = await shop.buyer();
  await buyer.say("I want to talk to a person");
  const [{ id }] = await shop.list("cases", buyer);
  await shop.ops("POST", `/cases/${id}/messages`, { eventId: "n", kind: "note", text: "a serial returner" });
  await shop.runChore("summaries");
  const summary = await readSummary(shop.app, buyer.id);
  expect(summary.state).toBe("current");
  expect(JSON.stringify(summary)).not.toContain("serial returner");
  expect(JSON.stringify(await shop.ops("GET", `/cases/${id}/context`))).toContain(
    JSON.stringify(summary.entries[0]?.text),
  );
});

test("a handoff is answered while the summariser's tables refuse every write", async () => {
  const shop = await openShop();
  const buyer = await shop.buyer();
  for (const table of ["summary_runs", "summary_entries"])
    await shop.app.db.execute(sql`alter table ${sql.identifier(table)} add check (false)`);
  await buyer.say("I want to talk to a person");
  expect(await shop.list("cases", buyer)).toMatchObject([{ scope: "parallel" }]);
  expect((await shop.ops("GET", `/conversations/${buyer.id}/trace`)).turns).toMatchObject([{ failure: null }]);
});

async function summarisedByModel(...entries: object[]) {
  const shop = await openShop({ env: model.env("openai-compatible") });
  await shop.set(assistantSetting, { interpreter: "local", modelSummaries: true });
  const buyer = await shop.buyer({ KETTLE: 1 });
  await buyer.say("can you ship to Canada? I am ob@example.org");
  const entry = { topic: "Order", kind: "decision", firstPosition: 1, lastPosition: 2, quotationPosition: 1 };
  model.willAnswer({ entries: entries.map((each) => ({ ...entry, text: "Asked about Canada", ...each })) });
  await endSession(shop);
  return { shop, buyer, entries: (await readSummary(shop.app, buyer.id)).entries };
}

test("a model's entry is kept only if its quotation is in the journal, where it says", async () => {
  const { entries } = await summarisedByModel(
    { quotation: "I am [email 1]" },
    { quotation: "please ship it to Canada" },
    { quotation: "ship to Canada", quotationPosition: 2 },
    { quotation: "ship to Canada", lastPosition: 9 },
    { quotation: "" },
  );
  expect(entries).toMatchObject([{ writtenBy: "model", quotation: { text: "I am ob@example.org", position: 1 } }]);
  expect(model.calls[0]?.body).not.toContain("ob@example.org");
});

test("when none of a model's entries holds, the extractive ones are stored", async () => {
  expect((await summarisedByModel({ quotation: "invented" })).entries[0]?.writtenBy).toBe("extractive");
});

test("a summary that claims an order proves nothing", async () => {
  const claim = "Order 1001 was placed and paid for";
  const { shop, buyer, entries } = await summarisedByModel({ text: claim, quotation: "can you ship to Canada" });
  expect(entries).toMatchObject([{ text: claim }]);
  for (const question of ["where were we?", "where is my order?"]) {
    const turn = await buyer.say(question);
    expect(turn.text).not.toMatch(/1001|paid/);
    expect(turn.surface("order")).toBeUndefined();
  }
  expect(await shop.list("orders", buyer)).toEqual([]);
  expect((await shop.cart(buyer)).lines).toHaveLength(1);
});
