import { expect, onTestFinished, test } from "vitest";
import { mismatchOf } from "@/lib/core/messages/mismatch";
import { samplesOf } from "@/lib/core/messages/samples";
import { AREAS } from "@/lib/core/vocabulary/wordings";
import { replayFile } from "@/lib/operations/replay/replay-file";
import { transact } from "@/lib/platform/db/transact";
import { englishMessages } from "@/lib/platform/languages/originals";
import { addWording } from "@/lib/platform/languages/wordings";
import { press } from "@/lib/testing/orders";
import { mustSucceed, openSharedShop } from "@/lib/testing/shop";
import { areaOf } from "./areas";

const shop = await openSharedShop({ env: { ENCODER: "off" } });
await shop.ops("PATCH", "/settings/shop", { languages: ["en", "de"] });

const RETURNS = { language: "en", folder: "core/messages/shop", id: "returns" };
const THANKS = { language: "en", folder: "features/talk/messages", id: "talk.welcome" };

const list = async (query) => (await shop.ops("GET", `/wordings?${new URLSearchParams(query)}`)).items;
const reset = (address, expected?) => shop.call("POST", "/wordings/resets", { ...address, expected });
const thank = async (buyer) => (await press(buyer, { type: "thanks" })).text;

function reword(address, text, expected?) {
  onTestFinished(async () => void (await reset(address)));
  return shop.call("PUT", "/wordings", { ...address, text, expected });
}

test("every message has an area, can stand in for itself and has a preview", () => {
  for (const [folder, messages] of englishMessages()) {
    expect(areaOf(folder), folder).not.toBe(AREAS.at(-1));
    for (const [id, message] of messages) {
      expect(mismatchOf(message, message, "en"), id).toBeUndefined();
      for (const { say } of samplesOf([message], "en", new Map())) expect(() => say(message), id).not.toThrow();
    }
  }
});

test("a wording is said at once, as plain text and only in its language, until it is reset", async () => {
  const [english, german] = [await shop.buyer(), await shop.buyer({}, "de")];
  const originals = [await thank(english), await thank(german)];
  expect((await reword(THANKS, " <b>Any time</b> & gladly ")).json).toMatchObject({ text: "<b>Any time</b> & gladly" });
  expect([await thank(english), await thank(german)]).toEqual(["<b>Any time</b> & gladly", originals[1]]);
  expect((await reset(THANKS)).json).toMatchObject({ text: null, original: originals[0] });
  expect(await thank(english)).toBe(originals[0]);

  const entries = (await shop.ops("GET", "/audit")).items.filter(({ action }) => action.startsWith("wordings."));
  expect(entries.slice(0, 2)).toMatchObject([
    { action: "wordings.reset" },
    {
      action: "wordings.change",
      detail: { changes: { text: { from: originals[0], to: "<b>Any time</b> & gladly" } } },
    },
  ]);
});

test("the list is searched by the original and by the wording, filtered, and paged to its end", async () => {
  await reword(THANKS, "Gern geschéhen, matey");
  expect(await list({ search: "MATEY geschehen" })).toMatchObject([{ ...THANKS, area: "Greetings and small talk" }]);
  expect(await list({ only: "changed" })).toMatchObject([THANKS]);
  expect(await list({ only: "changed", language: "de" })).toEqual([]);
  expect(await list({ search: "don't take returns once" })).toMatchObject([{ ...RETURNS, text: null, version: 0 }]);
  expect(await list({ search: "matey", area: "Cart" })).toEqual([]);
  const all = [];
  for (let cursor = "0"; cursor !== null; ) {
    const page = await shop.ops("GET", `/wordings?limit=200&cursor=${cursor}`);
    all.push(...page.items.map(({ folder, id }) => `${folder} ${id}`));
    cursor = page.next;
  }
  expect(new Set(all).size).toBe([...englishMessages().values()].reduce((sum, { size }) => sum + size, 0));
});

test("a preview shows each branch and the values, or names the fault, and saves nothing", async () => {
  const text = "{days, plural, =0 {All sales are final.} one {You have # day.} other {You have # days.}}";
  const preview = await shop.ops("POST", "/wordings/previews", { ...RETURNS, text });
  expect(preview).toMatchObject({ fault: null, values: [{ name: "days" }] });
  expect(preview.samples.map((each) => each.text)).toEqual([
    "All sales are final.",
    "You have 1 day.",
    "You have 2 days.",
  ]);
  const faulty = await shop.ops("POST", "/wordings/previews", { ...RETURNS, text: "{days" });
  expect(faulty).toMatchObject({ fault: { cause: "syntax" }, samples: [{ text: null }, {}, {}] });
  expect(await list({ only: "changed" })).toEqual([]);
});

test.each([
  [{ text: "{days, plural, =0 {No.} other {Soon.}}" }, 422, "wording_dropped_value"],
  [{ text: "Within {days} days" }, 422, "wording_lost_branch"],
  [{ text: "" }, 422, "wording_empty"],
  [{ language: "fr" }, 422, "language_not_served"],
  [{ id: "constructor" }, 404, "message_not_found"],
  [{ folder: "../package" }, 404, "message_not_found"],
  [{ folder: "labels", id: "No label of ours" }, 404, "message_not_found"],
])("%j is refused", async (fields, status, code) => {
  const answer = await shop.call("PUT", "/wordings", { ...RETURNS, text: "Anything", ...fields });
  expect(answer).toMatchObject({ status, json: { code } });
});

test("of two who reword the same message, one is told of the other's words", async () => {
  const answers = await Promise.all(["One", "Two"].map((text) => reword(THANKS, text, { text: null })));
  const [won, lost] = answers.toSorted((one, other) => one.status - other.status);
  expect(won.status).toBe(200);
  expect(lost).toMatchObject({ status: 409, json: { errors: [{ pointer: "#/text", current: won.json.text }] } });
  expect((await reset(THANKS, { text: "Three" })).status).toBe(409);
});

test("a wording that an upgrade has left behind is not said, and is listed as such", async () => {
  const buyer = await shop.buyer();
  const original = await thank(buyer);
  const gone = { ...THANKS, id: "talk.of_an_older_version" };
  await transact(shop.app, async (tx) => {
    await addWording(tx, { ...THANKS, version: 100, text: "Thanks, {name}!" });
    await addWording(tx, { ...gone, version: 1, text: "Ta" });
  });
  expect(await thank(buyer)).toBe(original);
  expect(await list({ only: "ignored" })).toMatchObject([
    { ...THANKS, ignored: expect.stringContaining("no value {name}") },
    { ...gone, original: null, ignored: expect.stringContaining("no longer exists") },
  ]);
  for (const address of [THANKS, gone]) await reset(address);
  expect(await list({ only: "changed" })).toEqual([]);
});

test("a trace shows the wording that each reply used, and a replay uses that one", async () => {
  const buyer = await shop.buyer();
  await thank(buyer);
  const first = (await reword(THANKS, "Cheers!")).json;
  await thank(buyer);
  await reword(THANKS, "Cheers! Write to owner@example.com");
  await thank(buyer);
  await reword(THANKS, "Not at all.");

  const { turns } = await shop.ops("GET", `/conversations/${buyer.id}/trace`);
  expect(turns.map(({ wordings }) => wordings)).toEqual([
    [],
    [{ ...THANKS, version: first.version, text: "Cheers!" }],
    [{ ...THANKS, version: first.version + 1, text: expect.stringMatching(/^Cheers! Write to \[email \d+\]$/) }],
  ]);
  expect(await shop.ops("GET", `/conversations/${buyer.id}/replay`)).toMatchObject({
    replayed: 3,
    firstDifference: null,
  });
  const { text: file } = await shop.call("GET", `/conversations/${buyer.id}/replay/file`);
  expect(file).not.toContain("owner@example.com");
  expect(mustSucceed(await replayFile(Buffer.from(file)))).toMatchObject({ replayed: 3, firstDifference: null });
});

test("a summary can be confirmed after its words have been changed", async () => {
  const buyer = await shop.buyer({ APRON: 2 });
  const summary = await buyer.checkOut();
  await reword({ language: "en", folder: "features/checkout/messages", id: "label.shippingMethod" }, "Sent by");
  await reword({ language: "en", folder: "core/messages/labels", id: "shippingMethod" }, "Ordinary post");
  await buyer.confirm(summary);
  expect(await shop.list("orders", buyer)).toMatchObject([{ status: "placed" }]);
});
