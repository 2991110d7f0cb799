import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { gapMessages, gaps } from "@/drizzle/schema/insights";
import type { GapItem } from "@/lib/core/contracts/gaps";
import { retentionSetting } from "@/lib/core/settings/shop";
import { TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import { transact } from "@/lib/platform/db/transact";
import type { TestBuyer } from "@/lib/testing/buyer";
import { MARKED_ADDRESS, markersIn } from "@/lib/testing/markers";
import { press } from "@/lib/testing/orders";
import { openShop, type TestShop } from "@/lib/testing/shop";
import { describeMisses } from "./describe-misses";
import { fileMessages } from "./file-messages";
import { findMisses } from "./find-misses";

const DAY_MS = 86_400_000;
const WRAPPING = ["Do you offer gift wrapping?", "is gift wrap available", "can you wrap it as a present"];

async function chat(shop: TestShop, ...messages: string[]): Promise<TestBuyer> {
  const buyer = await shop.buyer();
  for (const message of messages) await buyer.say(message);
  return buyer;
}

async function eachAsks(shop: TestShop, ...messages: string[]): Promise<void> {
  for (const message of messages) await chat(shop, message);
}

async function listed(shop: TestShop, query = ""): Promise<GapItem[]> {
  await shop.runChore("gaps");
  await shop.runChore("gap-checks");
  return (await shop.ops("GET", `/insights/gaps${query}`)).items;
}

const sizes = (items: GapItem[]) => items.map(({ topic, conversations }) => [topic, conversations]);

describe("grouping", () => {
  test("paraphrases fall together, needs that share a word stay apart, and a buyer counts once", async () => {
    const shop = await openShop();
    await eachAsks(shop, "do you sell gift cards", ...WRAPPING, "are there gift certificates");
    await chat(shop, "do you do wholesale", "do you have a kettle?", "do you do wholesale");

    const items = await listed(shop);

    expect(items.map(({ conversations }) => conversations)).toEqual([3, 2, 1]);
    expect(items[0]?.examples.toSorted()).toEqual(WRAPPING.toSorted());
    expect(items[2]).toMatchObject({ topic: "Do you do wholesale?", kind: "unanswered" });
    const first = await shop.ops("GET", "/insights/gaps?limit=2");
    expect((await shop.ops("GET", `/insights/gaps?cursor=${first.next}`)).items).toEqual([items[2]]);
  });

  test("with no encoder, messages are grouped by their words", async () => {
    const shop = await openShop({ env: { ENCODER: "off" } });
    await eachAsks(shop, "Do you offer gift wrapping?", "do you sell gift cards", "is gift wrap available");
    expect((await listed(shop)).map(({ examples }) => examples.length)).toEqual([2, 1]);
  });

  test("an empty search keeps its price and colour, and what was in its way", async () => {
    const shop = await openShop();
    await eachAsks(
      shop,
      "got any blue surfboards under $300?",
      "I want a blue surfboard",
      "I need a surfboard under $200",
    );
    await eachAsks(shop, "do you sell skateboards", "kettle in purple", "kettle under $5", "kettle below 8 dollars");

    const items = await listed(shop, "?kind=empty_search");

    expect(sizes(items)).toEqual([
      [expect.stringMatching(/^Surfboards?, blue, up to \$300\.00$/), 3],
      ["Kettle, up to $8.00", 2],
      ["Kettle, purple", 1],
      ["Skateboards", 1],
    ]);
    expect(items[0]?.criteria).toContainEqual({ label: "blue", searches: 2 });
    expect(await listed(shop, "?kind=handoff")).toEqual([]);
  });

  test("a handoff goes under what led to it, and a report of fraud is no gap", async () => {
    const shop = await openShop();
    const asked = await chat(shop, "do you do wholesale");
    await shop.runChore("gaps");
    await asked.say("yes please");
    await chat(shop, "can I get wholesale pricing?", "can I talk to a person");
    await eachAsks(shop, "I want to talk to a human", "agent please", "I forgot my password");
    await (await shop.buyer()).send({ choice: TALK_TO_A_PERSON.value });
    await chat(shop, "someone has stolen my card and used it here");

    expect(await listed(shop)).toMatchObject([
      { topic: "Asked for a person, with no reason given", kind: "handoff", conversations: 3 },
      { topic: expect.stringContaining("wholesale"), kind: "unanswered", conversations: 2, handoffs: 2 },
      { topic: "I forgot my password", kind: "handoff", conversations: 1 },
    ]);
  });

  test("of several requests only the one that missed names the gap", async () => {
    const shop = await openShop();
    await chat(shop, "show me kettles. Also, do you have a loyalty programme?");
    expect(sizes(await listed(shop))).toEqual([["Do you have a loyalty programme?", 1]]);
  });

  test("replicas that collect at once file each message once", async () => {
    const shop = await openShop();
    await eachAsks(shop, ...WRAPPING);
    await Promise.all([shop.runChore("gaps"), shop.runChore("gaps"), shop.runChore("gaps")]);
    expect(await listed(shop)).toMatchObject([{ conversations: 3 }]);
  });

  test("the trend has a bar a day, and a message stops counting after 30 days", async () => {
    const shop = await openShop();
    await eachAsks(shop, "do you do wholesale", "do you do repairs");
    shop.app.advance(10 * DAY_MS);
    await eachAsks(shop, "do you do wholesale", "can I get wholesale pricing?");
    expect((await listed(shop))[0]?.trend.slice(-11)).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]);

    shop.app.advance(21 * DAY_MS);
    expect(await listed(shop)).toMatchObject([{ conversations: 2 }]);
  });
});

describe("remedies", () => {
  async function remedy(shop: TestShop, kind: string, path: string, body: unknown): Promise<void> {
    const [gap] = await listed(shop);
    shop.app.advance(1000);
    await shop.ops("POST", path, body);
    await shop.ops("POST", `/insights/gaps/${gap?.id}/remedies`, { kind });
  }

  test("an article closes its gap once it is published, and a new miss brings the gap back", async () => {
    const shop = await openShop();
    await eachAsks(shop, ...WRAPPING);
    const { topic, questions } = await shop.ops("GET", `/insights/gaps/${(await listed(shop))[0]?.id}`);
    await remedy(shop, "article", "/articles", { title: topic, questions, body: "We wrap for $3.", published: false });
    expect(await listed(shop)).toMatchObject([{ remedy: { kind: "article" }, check: { asked: 3, answered: 0 } }]);

    const [{ id }] = (await shop.ops("GET", "/articles")).items;
    shop.app.advance(1000);
    await shop.ops("PATCH", `/articles/${id}`, { published: true });
    expect(await listed(shop)).toEqual([]);
    expect(await listed(shop, "?status=closed")).toMatchObject([{ conversations: 3, check: { answered: 3 } }]);

    shop.app.advance(1000);
    await shop.ops("DELETE", `/articles/${id}`);
    await chat(shop, "Could the order be gift wrapped?");
    expect(await listed(shop)).toMatchObject([
      { conversations: 1, closedAt: expect.any(String), examples: ["Could the order be gift wrapped?"] },
    ]);
  });

  test("a synonym and a taught phrase close theirs", async () => {
    const shop = await openShop();
    await chat(shop, "do you sell samovars");
    await remedy(shop, "synonym", "/teaching/synonyms", { phrase: "samovars", meaning: "kettle" });
    await chat(shop, "tell me a joke");
    await remedy(shop, "phrase", "/teaching/phrases", { text: "tell me a joke", intent: "help" });
    expect(await listed(shop)).toEqual([]);
    expect(await listed(shop, "?status=closed")).toHaveLength(2);
  });

  test("an unrelated article closes nothing, not even a handoff after an answer that did not fail", async () => {
    const shop = await openShop();
    await chat(shop, "how much is shipping?", "can I talk to a person");
    await chat(shop, "do you do wholesale");
    await shop.runChore("gaps");
    shop.app.advance(1000);
    await shop.ops("POST", "/articles", { title: "Parking", body: "There is a car park behind the shop." });
    expect((await listed(shop)).map(({ topic }) => topic).sort()).toEqual([
      "Do you do wholesale?",
      "How much is shipping?",
    ]);
  });

  test("a dismissed gap takes later messages with it, until it is brought back", async () => {
    const shop = await openShop();
    await chat(shop, "tell me a joke");
    const path = `/insights/gaps/${(await listed(shop))[0]?.id}`;
    await shop.ops("PATCH", path, { dismissed: true });
    await chat(shop, "know any good jokes?");
    expect(await listed(shop)).toEqual([]);

    await shop.ops("PATCH", path, { dismissed: false });
    expect(await listed(shop)).toMatchObject([{ kind: "misread", conversations: 2 }]);
    expect((await shop.call("PATCH", "/insights/gaps/gap_none", { dismissed: true })).status).toBe(404);
  });
});

describe("privacy", () => {
  const erase = async (shop: TestShop, buyer: TestBuyer) =>
    shop.ops("POST", `/buyers/${await shop.buyerId(buyer)}/erasure`, { reason: "Asked" });
  const stored = (shop: TestShop) => shop.app.db.select().from(gaps);

  test("a name that the buyer gives only later is redacted, in examples, topics and drafts", async () => {
    const shop = await openShop();
    const buyer = await shop.buyer({ KETTLE: 1 });
    await buyer.say(`do you offer engraving for ${MARKED_ADDRESS.name}? My email is ${MARKED_ADDRESS.email}`);
    await buyer.say(`do you sell ${MARKED_ADDRESS.name} trombones`);
    await shop.runChore("gaps");
    await press(buyer, { type: "checkout" });
    await buyer.send({ form: "address", values: { ...MARKED_ADDRESS } });

    const items = await listed(shop);
    const details = await Promise.all(items.map(({ id }) => shop.ops("GET", `/insights/gaps/${id}`)));

    expect(items.map(({ topic }) => topic)).toContain("Do you offer engraving for …?");
    expect(JSON.stringify(items)).toContain("trombones");
    expect(markersIn(JSON.stringify([items, details]))).toEqual([]);
  });

  test("a name that was only typed in an earlier message is neither shown nor stored", async () => {
    const shop = await openShop();
    await chat(shop, "my name is Zorblat Okonkwo", "do you offer engraving for zorblat?");
    const shown = JSON.stringify([await listed(shop), await stored(shop)]);
    expect([/engrav/.test(shown), /zorblat/i.test(shown)]).toEqual([true, false]);
  });

  test("erasure leaves a gap as it was before that buyer wrote, and takes the gaps that were theirs alone", async () => {
    const shop = await openShop();
    await chat(shop, "is gift wrap available");
    await shop.runChore("gaps");
    const before = await stored(shop);
    const buyer = await chat(shop, "do you offer gift wrapping for weddings?", "do you do repairs");
    expect(await listed(shop)).toMatchObject([{ conversations: 2 }, { conversations: 1 }]);
    expect((await shop.call("GET", `/buyers/${await shop.buyerId(buyer)}/export`)).text).toMatch(/unmetRequests.*wed/s);

    await erase(shop, buyer);
    await shop.runChore("gaps");

    expect(await stored(shop)).toEqual(before);
  });

  test("a message that is erased between being read and being filed is not filed", async () => {
    const shop = await openShop();
    const buyer = await chat(shop, "do you do repairs");
    const { items } = await findMisses(shop.app, { from: new Date(0), to: new Date("2999-01-01"), limit: 5 });
    const read = await describeMisses(shop.app, items);
    await erase(shop, buyer);
    await transact(shop.app, (tx) => fileMessages(tx, read));
    expect(read).toHaveLength(1);
    expect(await stored(shop)).toEqual([]);
  });

  test("retention takes a conversation's messages and their vectors", async () => {
    const shop = await openShop();
    await chat(shop, "do you do repairs");
    await shop.runChore("gaps");
    expect(await shop.app.db.$count(gapMessages, sql`vector is not null`)).toBe(1);
    await shop.set(retentionSetting, { conversationDays: 7 });
    shop.app.advance(8 * DAY_MS);
    await shop.runChore("retention");
    expect([await stored(shop), await shop.app.db.$count(gapMessages)]).toEqual([[], 0]);
  });
});
