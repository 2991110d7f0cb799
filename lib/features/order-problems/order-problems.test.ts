import { expect, test } from "vitest";
import type { TestBuyer } from "@/lib/testing/buyer";
import { advanceOrder, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const delivered = (cart: Record<string, number>) => placedOrder(shop, cart, "paid", "shipped", "delivered");

async function caseOf(buyer: TestBuyer) {
  const [listed, ...others] = await shop.list("cases", buyer);
  expect(others).toEqual([]);
  return { ...listed, thread: JSON.stringify(await shop.ops("GET", `/cases/${listed.id}`)) };
}

test("a late order is told as it stands and gets a case, which does not stop it shipping", async () => {
  const { buyer, id, number } = await placedOrder(shop, { KETTLE: 1 });
  expect((await press(buyer, { type: "order_problem", kind: "late" })).text).toMatch(
    /hasn't shipped yet.*reported this/s,
  );
  const opened = await caseOf(buyer);
  expect(opened).toMatchObject({ title: `Order ${number}: it is late`, tags: ["late"], scope: "parallel", hold: null });
  await advanceOrder(shop, id, "shipped");
  expect((await shop.ops("GET", `/orders/${id}`)).cases).toMatchObject([{ id: opened.id }]);
});

test("a missing item opens the case at once, and the answer to “which?” is added to it", async () => {
  const { buyer } = await delivered({ KETTLE: 1, APRON: 2 });
  expect((await press(buyer, { type: "order_problem", kind: "missing", about: "The box was light" })).text).toContain(
    "Which item",
  );
  expect((await caseOf(buyer)).thread).toContain("The box was light");
  expect((await buyer.tap("Linen Apron")).text).toBe("Thank you. I've added Linen Apron to the report.");
  expect((await caseOf(buyer)).thread).toContain("Items: Linen Apron (2 ordered)");
});

test("something damaged is offered its remedies, and “refund it” then means that item", async () => {
  const { buyer } = await delivered({ KETTLE: 1, APRON: 1 });
  const damaged = () =>
    press(buyer, { type: "order_problem", kind: "damaged", about: "Dented", goods: { items: [{ words: "kettle" }] } });
  await damaged();
  expect(summaryIn(await buyer.tap("Replace it")).action).toBe("request_exchange");
  await damaged();
  const refund = summaryIn(await press(buyer, { type: "request_refund", about: "refund it", goods: { items: [] } }));
  expect(refund.summary.lines).toMatchObject([{ label: "Steel Kettle" }]);
  expect(await shop.list("cases", buyer)).toEqual([]);
});

test("a double charge is answered with the payments on record, and is no reason for a hold", async () => {
  const { buyer } = await placedOrder(shop, { KETTLE: 1 }, "paid");
  expect((await press(buyer, { type: "order_problem", kind: "twice" })).text).toContain("one payment: $24.50");
  expect(await caseOf(buyer)).toMatchObject({ tags: ["billing"], hold: null });
});

test("trouble with an account is answered from an article, and without one reaches a person", async () => {
  const about = "I forgot my password";
  const [first, second] = [await shop.buyer(), await shop.buyer()];
  await press(first, { type: "get_help", topic: "account_help", about });
  expect(await caseOf(first)).toMatchObject({ title: "Needs help with their account", tags: ["account"] });
  await shop.ops("POST", "/articles", {
    title: "Passwords",
    body: "Use the reset link.",
    questions: [about],
    published: true,
  });
  expect((await press(second, { type: "get_help", topic: "account_help", about })).text).toContain(
    "Use the reset link.",
  );
  expect(await shop.list("cases", second)).toEqual([]);
});
