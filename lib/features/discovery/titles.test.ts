import { expect, test } from "vitest";
import { openSharedShop } from "@/lib/testing/shop";

const TITLES = [
  "Lego 75192",
  "Casio F91W",
  "Air Max 90",
  "Trivet a12345",
  "Sony WH-1000XM5",
  "Custom 20th Anniversary",
];
const WAYS = ["show me X", "X", "do you have the X?", "I want to buy X", "I'd like to order X"];

const shop = await openSharedShop();
const rows = TITLES.map((title, index) => `model-${index},${title},MODEL-${index},119.50`);
await shop.ops("POST", "/catalog/imports", ["Handle,Title,Variant SKU,Variant Price", ...rows].join("\n"));

test.each(TITLES.flatMap((title) => WAYS.map((way) => [way.replace("X", title), title])))(
  "the number in %j is part of a name",
  async (text, title) => {
    const answer = await (await shop.buyer()).say(text);
    expect((answer.surface("products")?.items ?? answer.surface("cart")?.lines)?.[0]?.title).toBe(title);
  },
);

test.each(["where is order 75192", "75192"])("in %j it is an order's", async (text) => {
  const buyer = await shop.buyer();
  await buyer.say(text);
  expect((await shop.decision(buyer)).detail?.commands).toEqual([{ type: "track_order", orderNumber: "75192" }]);
});

test("a title that reads like something else is still a title", async () => {
  await shop.ops("POST", "/catalog/imports", "Handle,Title,Variant SKU,Variant Price\ncard,Thank You Card,CARD-1,3.00");
  for (const text of ["Thank You Card", "do you have the thank you card?"])
    expect((await (await shop.buyer()).say(text)).surface("products")?.items[0]?.title).toBe("Thank You Card");
});

test.each(["Sort It Out", "Fraud at the Bank"])(
  "the words of %j are not read as part of the sentence",
  async (title) => {
    await shop.ops(
      "POST",
      "/catalog/imports",
      `Handle,Title,Variant SKU,Variant Price\n${title.length},${title},GAME-${title.length},9.00`,
    );
    expect((await (await shop.buyer()).say(`add one ${title.toLowerCase()} pls`)).surface("cart")?.lines).toMatchObject(
      [{ title }],
    );
  },
);
