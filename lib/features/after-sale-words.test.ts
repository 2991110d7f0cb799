import { expect, test } from "vitest";
import { placedOrder, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const CART = { KETTLE: 1, APRON: 2, "JACKET-BLUE-M": 1 };
const delivered = () => placedOrder(shop, CART, "paid", "shipped", "delivered");

test.each([
  ["please remove the apron from my order", { KETTLE: 1, "JACKET-BLUE-M": 1 }],
  ["cancel the kettle, I still want the rest", { APRON: 2, "JACKET-BLUE-M": 1 }],
  ["on my order, can I have 3 aprons instead of 2", { ...CART, APRON: 3 }],
  ["change the jacket in my order to a large and add a flask", { KETTLE: 1, APRON: 2, "JACKET-BLUE-L": 1, FLASK: 1 }],
])("%j changes the order once it is confirmed", async (text, after) => {
  const { buyer, id } = await placedOrder(shop, CART);
  await buyer.confirm(summaryIn(await buyer.say(text)));
  const { lines } = await shop.ops("GET", `/orders/${id}`);
  expect(Object.fromEntries(lines.map(({ sku, quantity }) => [sku, quantity]))).toEqual(after);
});

test.each([
  ["the kettle leaks, I want a refund", ["Steel Kettle"]],
  ["I changed my mind and want to return everything except the jacket", ["Steel Kettle", "Linen Apron"]],
  [
    "the kettle is great, I'm keeping it. The jacket is too small, I want my money back",
    ["Harbour Rain Jacket (Blue, M)"],
  ],
  [
    "can I exchange the jacket for a large?",
    ["Harbour Rain Jacket (Blue, M), going back", "Harbour Rain Jacket (Blue, L), in its place"],
  ],
])("%j is about exactly those items", async (text, labels) => {
  const { summary } = summaryIn(await (await delivered()).buyer.say(text));
  expect(summary.lines.map(({ label }) => label).sort()).toEqual(labels.toSorted());
});

test("a question about the policy starts no return, and a double charge places no hold", async () => {
  const { buyer } = await delivered();
  expect((await buyer.say("how long would I have to return the kettle?")).text).toContain("30 days");
  await buyer.say("you charged me twice for this order");
  expect(await shop.list("cases", buyer)).toMatchObject([{ tags: ["billing"], hold: null }]);
});
