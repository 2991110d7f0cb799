import { expect, test } from "vitest";
import { TIMES } from "@/lib/core/limits";
import { OUTCOME_REASONS, type OutcomeReason } from "@/lib/core/vocabulary/outcomes";
import { TestBuyer } from "@/lib/testing/buyer";
import { raiseCase } from "@/lib/testing/cases";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const endSessions = () => shop.app.advance(TIMES.sessionIdleMs + 1000);
const outcomeOf = async ({ id }: TestBuyer, query = "") =>
  (await shop.ops("GET", `/conversations/${id}/trace${query}`)).outcome;

const POLICY = "what is your return policy";
const NOT_SOLD = "do you sell trombones?";

/** A string is typed, and a boolean rates the last answer. */
async function chat(...beats: (string | boolean | null)[]) {
  const buyer = await shop.buyer();
  for (const beat of beats) await (typeof beat === "string" ? buyer.say(beat) : buyer.rate(beat));
  return buyer;
}

test.each<[OutcomeReason, ...(string | boolean | null)[]]>([
  ["answered", POLICY],
  ["answered", NOT_SOLD, POLICY],
  ["answered", POLICY, false, null],
  ["answered", "show me aprons", "how much is the first one?"],
  ["confirmed_helpful", POLICY, "thanks"],
  ["confirmed_helpful", "show me aprons", true],
  ["confirmed_helpful", POLICY, false, "how long does shipping take?", true],
  ["last_failed", NOT_SOLD],
  ["last_failed", NOT_SOLD, true],
  ["last_failed", POLICY, NOT_SOLD, "thanks", "bye"],
  ["last_failed", NOT_SOLD, "hello", "what can you do?", "where were we?"],
  ["rated_unhelpful", POLICY, false],
  ["rated_unhelpful", POLICY, false, "how long does shipping take?", "thanks"],
  ["left_cart", "add an apron", POLICY, "thanks"],
  ["left_unfinished", "where is my order?"],
  ["left_browsing", "show me aprons"],
  ["asked_nothing", "hello"],
  ["with_staff", NOT_SOLD, false, "I want to talk to a person"],
])("%s: %j %j %j %j", async (reason, ...beats) => {
  const buyer = await chat(...beats);
  endSessions();
  expect(await outcomeOf(buyer)).toMatchObject({ reason, outcome: OUTCOME_REASONS[reason].outcome });
});

test.each(["start_over", "resume"] as const)("tapping %s does not make up for a failure", async (type) => {
  const buyer = await chat("blorf zzqx wibble");
  await press(buyer, { type });
  endSessions();
  expect(await outcomeOf(buyer)).toMatchObject({ outcome: "failed" });
});

test("an order counts at once, and each later session has an outcome of its own", async () => {
  const { buyer, number } = await placedOrder(shop, { KETTLE: 1 }, "paid", "shipped", "delivered");
  expect(await outcomeOf(buyer)).toMatchObject({ outcome: "ordered" });
  endSessions();
  await press(buyer, { type: "track_order", orderNumber: number });
  expect(await outcomeOf(buyer)).toMatchObject({ outcome: "in_progress", reason: "answered" });
  endSessions();
  await buyer.confirm(summaryIn(await buyer.say("I want a refund because it arrived cracked")));
  const outcomes = await Promise.all([1, 2, 3].map((session) => outcomeOf(buyer, `?session=${session}`)));
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(["ordered", "resolved", "handed_off"]);
});

test("a case left open from an earlier session does not claim one that never needed it", async () => {
  const buyer = await shop.buyer();
  await raiseCase(shop, buyer);
  endSessions();
  await buyer.say(POLICY);
  endSessions();
  expect(await outcomeOf(buyer)).toMatchObject({ outcome: "resolved" });
});

test("erasure changes no outcome, and the export has the ratings", async () => {
  const buyer = await chat(POLICY, false);
  const buyerId = await shop.buyerId(buyer);
  endSessions();
  expect((await shop.ops("GET", `/buyers/${buyerId}/export`)).answerRatings).toMatchObject([{ helpful: false }]);
  await shop.ops("POST", `/buyers/${buyerId}/erasure`, { reason: "They asked" });
  expect(await outcomeOf(buyer)).toMatchObject({ outcome: "failed", ratings: [{ position: 1, helpful: false }] });
});

test("only the assistant's answers in one's own conversation can be rated, and rating adds no event", async () => {
  const [buyer, other] = [await chat(POLICY), await shop.buyer()];
  const intruder = new TestBuyer(shop.app, buyer.id, other.token);
  const tries = [buyer.rate(true, 1), buyer.rate(true, 3), intruder.rate(true, 2), buyer.rate(true, 2)];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([404, 404, 404, 200]);
  expect(await buyer.events()).toHaveLength(2);
});
