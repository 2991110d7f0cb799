import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { orderAccessSetting } from "@/lib/core/settings/shop";
import type { TestBuyer } from "@/lib/testing/buyer";
import { codeSentTo } from "@/lib/testing/mail";
import { placedOrder, press } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const guess = (buyer: TestBuyer, orderNumber: string, postalCode: string) =>
  press(buyer, { type: "track_order", orderNumber, postalCode });

async function order() {
  await shop.set(orderAccessSetting, { statusByPostcode: true });
  return placedOrder(shop, { KETTLE: 1 }, "paid", "shipped");
}

test("a postcode is neither offered nor taken until the shop switches that on", async () => {
  const { number, address } = await placedOrder(shop, { KETTLE: 1 });
  const turn = await guess(await shop.buyer(), number, address.postalCode);
  expect(turn.text).toContain("I can't show that order");
  expect(turn.buttons).toEqual([]);
});

test("a number with its postcode shows the status, and opens nothing", async () => {
  const { number } = await order();
  const buyer = await shop.buyer();
  await press(buyer, { type: "track_order", orderNumber: number });
  await buyer.tap("Use my postcode");
  const turn = await buyer.say("97205-1234");
  expect(turn.text).toBe(`Order ${number} has shipped. To see more or change anything, I need to check your email.`);
  expect(turn.replies.flatMap(({ surfaces }) => surfaces)).toMatchObject([{ options: [{ label: "Use my email" }] }]);
  expect((await press(buyer, { type: "request_refund", orderNumber: number })).text).toContain(
    "I can't show that order",
  );
});

test("a wrong postcode and an unknown order are answered and locked alike, across chats", async () => {
  const { number, address } = await order();
  async function answers(orderNumber: string) {
    const said = [];
    for (let tries = 0; tries < LIMITS.wrongCodesPerTarget; tries++)
      said.push((await guess(await shop.buyer(), orderNumber, "10001")).text);
    return [...said, (await guess(await shop.buyer(), `#${orderNumber}`, address.postalCode)).text];
  }
  const known = await answers(number);
  expect(await answers("99999")).toEqual(known);
  expect(known.at(-1)).toContain("too many wrong tries");
  shop.app.advance(2 * 3600_000);
  expect((await guess(await shop.buyer(), number, address.postalCode)).text).toContain("has shipped");
});

test("guesses that race stay within the limit", async () => {
  const { number } = await order();
  const buyers = await Promise.all(Array.from({ length: 8 }, () => shop.buyer()));
  const turns = await Promise.all(buyers.map((buyer) => guess(buyer, number, "10001")));
  expect(turns.filter(({ text }) => text.includes("can't find"))).toHaveLength(LIMITS.wrongCodesPerTarget);
});

test("wrong postcodes and wrong codes together bring the hold", async () => {
  const { number, address } = await order();
  const buyer = await shop.buyer();
  await press(buyer, { type: "track_order", orderNumber: number, email: address.email });
  const code = (await codeSentTo(shop.app, address.email)) === "000000" ? "111111" : "000000";
  await guess(buyer, number, "10001");
  for (let tries = 2; tries < LIMITS.wrongCodesPerTarget; tries++)
    expect((await press(buyer, { type: "track_order", code })).text).toContain("isn't right");
  expect((await guess(buyer, number, "10002")).text).toContain("That was too many wrong tries");
  expect(await shop.list("cases", buyer)).toMatchObject([{ title: "Too many wrong postcodes or codes" }]);
});
