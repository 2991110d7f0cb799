import { expect, test } from "vitest";
import { summaryEntries } from "@/drizzle/schema/summaries";
import { TIMES } from "@/lib/core/limits";
import { readSummary } from "@/lib/journal/summaries/queries";
import { ADDRESS, type TestBuyer } from "@/lib/testing/buyer";
import { raiseCase, writeOn } from "@/lib/testing/cases";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();

/** Ends the session, and checks that every entry leads back to events that hold its quotation. */
async function summaryOf(buyer: TestBuyer) {
  shop.app.advance(TIMES.sessionIdleMs + 1000);
  await shop.runChore("summaries");
  const [{ entries, state }, events] = await Promise.all([readSummary(shop.app, buyer.id), buyer.events()]);
  expect(state).toBe("current");
  for (const { quotation, firstPosition, lastPosition } of entries) {
    const range = events.filter(({ position }) => position >= firstPosition && position <= lastPosition);
    if (quotation)
      expect(range.find(({ position }) => position === quotation.position)?.text).toContain(quotation.text);
  }
  const said = (part: string) =>
    entries
      .filter((entry) => entry.part === part)
      .map(({ text, quotation }) => [text, quotation?.text].join(" ").trim());
  return { wants: said("wants"), done: said("done"), open: said("open") };
}

test("a purchase is told as what was wanted, what was done and what is open, and finishing it closes that", async () => {
  const buyer = await shop.buyer();
  await buyer.say("I am looking for an apron");
  await buyer.say("under $50");
  await press(buyer, { type: "add_to_cart", product: { index: 1 }, quantity: 2 });
  await buyer.say("what is your return policy");
  await buyer.checkOut();
  const left = await summaryOf(buyer);
  expect(left).toEqual({
    wants: [
      "Looking for apron (up to $50.00). I am looking for an apron",
      expect.stringMatching(/^To buy 2 × .*Apron\.$/),
    ],
    done: ["Was told our terms for returns. what is your return policy"],
    open: [expect.stringMatching(/^Checkout of 2 × .*\(\$36\.00\) was not confirmed: ran out of time\.$/)],
  });

  const { number } = (await buyer.confirm(await buyer.checkOut())).surface("order");
  const finished = await summaryOf(buyer);
  expect(finished).toMatchObject({ wants: left.wants, open: [] });
  expect(finished.done.at(-1)).toMatch(new RegExp(`^Placed order ${number}: 2 × .*, \\$36\\.00\\.$`));
  expect(JSON.stringify(finished)).not.toContain(ADDRESS.line1);
});

test("a refusal keeps its reason, and a request stays open until staff decide", async () => {
  const { buyer, number } = await placedOrder(shop, { KETTLE: 1 }, "paid", "shipped", "delivered");
  await press(buyer, { type: "cancel_order", orderNumber: number });
  await buyer.say("the kettle arrived broken");
  await buyer.confirm(summaryIn(await buyer.say("I want a refund because it arrived cracked")));
  const { wants, done, open } = await summaryOf(buyer);
  expect(wants).toEqual([
    `To cancel order ${number}.`,
    `Help with order ${number}, since an item is damaged. the kettle arrived broken`,
    `A refund on order ${number}, since an item is faulty. I want a refund because it arrived cracked`,
  ]);
  expect(done).toContainEqual(expect.stringMatching(/^The assistant had to refuse\. .*can't cancel/));
  expect(open).toEqual([`Staff have yet to decide on the refund request for order ${number}.`]);

  const [refund] = (await shop.ops("GET", "/refunds")).items;
  await shop.ops("POST", `/refunds/${refund.id}/reject`, { note: "It was dropped" });
  await shop.settle();
  const decided = await summaryOf(buyer);
  expect([decided.done.at(-1), decided.open]).toEqual([`Was told that the refund on order ${number} is rejected.`, []]);
});

test("a question with no answer stays open from run to run, until staff reply", async () => {
  const buyer = await shop.buyer();
  await press(buyer, { type: "greeting" });
  await buyer.say("Do you offer engraving?");
  const question = "Asked something that we have no answer to on record. Do you offer engraving?";
  expect((await summaryOf(buyer)).open).toEqual([question]);
  const raised = await raiseCase(shop, buyer);
  expect((await summaryOf(buyer)).open).toEqual([question, "Waiting for a first reply from staff."]);
  await writeOn(shop, raised, "reply", "We do, for $5");
  const { done, open } = await summaryOf(buyer);
  expect([done.at(-1), open]).toEqual([
    `${shop.admin.staff.name} replied. We do, for $5`,
    ["The case is open, and staff wrote last."],
  ]);
});

test("an entry of an earlier version reads as it did beside new ones", async () => {
  const buyer = await shop.buyer();
  await buyer.say("hello");
  await summaryOf(buyer);
  const old = {
    ...{ topic: "Request", kind: "decision", text: "The assistant answered: Hello!", writtenBy: "extractive" },
    ...{ session: 1, firstPosition: 1, lastPosition: 2, quotation: { text: "hello", position: 1 } },
  } as const;
  await shop.app.db.insert(summaryEntries).values({ ...old, conversationId: buyer.id, about: "event 1" });
  await buyer.say("what is your return policy");
  await summaryOf(buyer);
  expect((await readSummary(shop.app, buyer.id)).entries).toMatchObject([{ ...old, part: null }, { part: "done" }]);
});
