import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { truncate } from "@/lib/core/text";
import type { TestBuyer } from "@/lib/testing/buyer";
import { http } from "@/lib/testing/http";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();

const post = (buyer: TestBuyer, body: unknown, token = buyer.token) =>
  http(shop.app, "POST", `/api/v1/conversations/${buyer.id}/messages`, {
    token,
    body,
    headers: { "content-type": "application/json" },
  });

test("a retry gets the original replies and uses no position", async () => {
  const buyer = await shop.buyer();
  const first = await buyer.send({ text: "add an apron" }, "one");
  const again = await buyer.send({ text: "add an apron" }, "one");

  expect([first.outcome, again.outcome, again.position]).toEqual(["accepted", "duplicate", first.position]);
  expect(again.replies).toEqual(first.replies);
  expect((await buyer.say("thanks")).position).toBe(3);
  expect((await shop.cart(buyer)).lines).toMatchObject([{ quantity: 1 }]);
});

test("one message raced through two processes is decided once", async () => {
  const buyer = await shop.buyer();
  const both = [buyer, buyer.through(await shop.app.replica())];
  const turns = await Promise.all(
    [...both, ...both, ...both].map((each) => each.send({ text: "add an apron" }, "one")),
  );

  expect(turns.filter(({ outcome }) => outcome === "accepted")).toHaveLength(1);
  expect(new Set(turns.map(({ replies }) => replies[0]?.eventId))).toHaveLength(1);
  expect(await buyer.events()).toHaveLength(2);
});

test("five messages at once get consecutive positions, and one turn at a time in that order", async () => {
  const buyer = await shop.buyer();
  const both = [buyer, buyer.through(await shop.app.replica())];
  const turns = await Promise.all([0, 1, 2, 3, 4].map((at) => both[at % 2].say("add the linen apron")));

  const events = await buyer.events();
  expect(events.map(({ position }) => position)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  const asked = events.filter(({ author }) => author === "buyer").map(({ position }) => position);
  expect(events.flatMap(({ replyTo }) => replyTo ?? [])).toEqual(asked);
  const inOrder = turns.toSorted((one, other) => one.position - other.position);
  expect(inOrder.map((turn) => turn.surface("cart")?.lines[0]?.quantity)).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  ["a NUL", "a\0b", "a\uFFFDb"],
  ["half an emoji", "hi \uD83D", "hi \uFFFD"],
  ["an escape spelt out", "\\u0000", "\\u0000"],
  ["what looks like a number", "10.50", "10.50"],
  ["what looks like JSON", '{"b":1,"a":null}', '{"b":1,"a":null}'],
])("%s is stored, answered and recognised on retry", async (_, sent, stored) => {
  const buyer = await shop.buyer();
  const turn = await buyer.send({ text: sent }, sent);

  expect(turn.answered).toBe(true);
  expect((await shop.decision(buyer)).failure).not.toBe("internal_error");
  expect((await buyer.events())[0]?.text).toBe(stored);
  expect((await buyer.send({ text: sent }, sent)).outcome).toBe("duplicate");
});

test("no cut splits a character", async () => {
  const family = "👨‍👩‍👧";
  for (let max = 2; max < 30; max++)
    expect(truncate(family.repeat(5), max)).toMatch(new RegExp(`^(${family})*…$`, "u"));

  const buyer = await shop.buyer();
  for (const padding of ["", "a"]) {
    await buyer.say(`do you have ${padding}${"𠮷".repeat(300)} kettles`);
    expect((await shop.decision(buyer)).failure).not.toBe("internal_error");
  }
});

test.each([
  ["a used id with other words", { eventId: "used", text: "other" }, 422, "event_id_reused"],
  [
    "a message over the limit",
    { eventId: "a", text: "x".repeat(LIMITS.messageCharacters + 1) },
    413,
    "message_too_long",
  ],
  ["a body over the limit", { eventId: "a", text: "x".repeat(LIMITS.jsonBodyBytes) }, 413, expect.any(String)],
  ["blank text", { eventId: "a", text: "  " }, 400, expect.any(String)],
  ["no event id", { text: "hello" }, 400, expect.any(String)],
  ["two kinds of input", { eventId: "a", text: "hello", choice: "x" }, 400, expect.any(String)],
  ["broken JSON", "{", 400, expect.any(String)],
])("%s is refused, and nothing is saved", async (_, body, status, code) => {
  const buyer = await shop.buyer();
  await buyer.send({ text: "hello" }, "used");

  expect(await post(buyer, body)).toMatchObject({ status, json: { code } });
  expect(await buyer.events()).toHaveLength(2);
});

test("another buyer's conversation does not exist", async () => {
  const [owner, stranger] = [await shop.buyer(), await shop.buyer()];
  await owner.send({ text: "hello" }, "one");

  expect((await post(owner, { eventId: "one", text: "hello" }, stranger.token)).status).toBe(404);
  expect((await post(owner, { eventId: "two", text: "hello" }, "nonsense")).status).toBe(401);
});
