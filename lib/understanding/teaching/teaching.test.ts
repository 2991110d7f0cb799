import { expect, test, vi } from "vitest";
import { EMPTY_STATE } from "@/lib/core/vocabulary/state";
import { interpretLocally } from "@/lib/features";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";

// Learning works alike with the encoder, and is quicker without.
const shop = await openSharedShop({ env: { ENCODER: "off" } });

test("another replica learns a taught phrase and its variations with no restart, and forgets it again", async () => {
  const replica = await shop.app.replica();
  const intentOf = async (text: string) =>
    (await interpretLocally(replica, text, { state: EMPTY_STATE, goals: [], turn: null })).intents[0]?.name;
  const [phrase, variation] = ["zorp the wibbly flumph", "could you zorp this wibbly flumph"];
  expect([await intentOf(phrase), await intentOf(variation)]).not.toContain("track_order");

  const { id } = await shop.ops("POST", "/teaching/phrases", { text: phrase, intent: "track_order" });
  await vi.waitFor(async () => expect(await intentOf("Zorp the wibbly flumph!")).toBe("track_order"), 20_000);
  expect(await intentOf(variation)).toBe("track_order");
  expect(await intentOf("what is your return policy")).toBe("store_question");
  expect((await shop.ops("POST", "/teaching/trials", { text: phrase })).commands).toEqual(["track_order"]);

  await shop.ops("DELETE", `/teaching/phrases/${id}`);
  await vi.waitFor(async () => expect(await intentOf(phrase)).not.toBe("track_order"), 20_000);
});

test("an unclear message is listed without personal data, until it is dealt with", async () => {
  const buyer = await shop.buyer();
  await buyer.say("sdkfj qwpoe I am Imogen Hartley zxmcn");
  expect((await shop.ops("GET", "/teaching/doubts")).items).toMatchObject([
    { conversationId: buyer.id, position: 1, text: "sdkfj qwpoe I am [name 1]" },
  ]);
  await shop.ops("POST", "/teaching/skips", { conversationId: buyer.id, position: 1 });
  expect((await shop.ops("GET", "/teaching/doubts")).items).toEqual([]);
});

test.each([
  ["no words", { text: "?!", intent: "help" }, 422],
  ["an unknown intent", { text: "hi", intent: "give_discount" }, 400],
  ["a message that does not exist", { text: "hi", intent: "help", from: { conversationId: "x", position: 1 } }, 404],
])("a lesson with %s is refused", async (_, lesson, status) => {
  expect((await shop.call("POST", "/teaching/phrases", lesson)).status).toBe(status);
  expect((await shop.ops("GET", "/teaching/phrases")).items).toEqual([]);
});

test("only an administrator teaches", async () => {
  const { key } = await testStaff(shop.app, "ops");
  expect((await shop.call("POST", "/teaching/phrases", { text: "hi", intent: "help" }, key)).status).toBe(403);
});

test("a phrase that is marked out of scope is no longer taken for a need", async () => {
  const replica = await shop.app.replica({ ENCODER: process.env.ENCODER });
  const text = "my coffee always goes cold at work";
  const commandsOf = async () =>
    (await interpretLocally(replica, text, { state: EMPTY_STATE, goals: [], turn: null })).commands;
  expect(await commandsOf()).not.toEqual([{ type: "out_of_scope" }]);
  await shop.ops("POST", "/teaching/phrases", { text, intent: "out_of_scope" });
  await vi.waitFor(async () => expect(await commandsOf()).toEqual([{ type: "out_of_scope" }]), 20_000);
});
