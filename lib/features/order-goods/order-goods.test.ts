import { expect, test } from "vitest";
import type { Command } from "@/lib/core/vocabulary/command";
import { encoderStatus } from "@/lib/platform/models/encoder";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { PRODUCTS } from "@/lib/testing/products";
import { openSharedShop } from "@/lib/testing/shop";
import type { Goods } from "./goods";

const KEYBOARD = {
  title: "Split Keyboard",
  optionNames: ["wireless", "backlight", "waterproof", "capacity"],
  variants: [
    "yes,RGB,no,1 liter",
    "no,RGB,no,1 liter",
    "yes,none,no,1 liter",
    "yes,RGB,yes,1 liter",
    "yes,RGB,no,2 liters",
  ].map((values, at) => ({
    ...{ sku: `KEY-${at}`, options: values.split(","), priceMinor: 5000, stock: 50 },
  })),
};
const single = (sku: string, title: string) => ({ title, variants: [{ sku, priceMinor: 2000, stock: 50 }] });
const shop = await openSharedShop({
  products: [...PRODUCTS, KEYBOARD, single("COUCH", "Velvet Couch"), single("GOWN", "Silk Nightgown")],
});
const delivered = (cart: Record<string, number>) => placedOrder(shop, cart, "paid", "shipped", "delivered");
const { buyer } = await delivered({ "MUG-BLUE": 3, "MUG-GREEN": 1, APRON: 1, COUCH: 1, GOWN: 1 });

async function returned(goods: Partial<Goods>): Promise<string[] | string> {
  await press(buyer, { type: "abandon" });
  const turn = await press(buyer, {
    type: "request_refund",
    about: "…",
    reason: "Unwanted",
    goods: { items: [], ...goods },
  });
  return turn.surface("confirmation")?.summary.lines.map(({ quantity, label }) => `${quantity} ${label}`) ?? turn.text;
}

const [BLUE, GREEN] = ["Stoneware Mug (Blue)", "Stoneware Mug (Green)"];

test.each<[Partial<Goods>, string[]]>([
  [{ items: [{ words: "apron" }] }, ["1 Linen Apron"]],
  [{ items: [{ words: "blue mugs", quantity: 2 }, { words: "aprn" }] }, [`2 ${BLUE}`, "1 Linen Apron"]],
  [{ items: [{ words: "blue mugs", quantity: 9 }] }, [`3 ${BLUE}`]],
  [{ items: [{ words: "mugs" }], kept: ["blue mugs"] }, [`1 ${GREEN}`]],
  [{ items: [{ words: "mugs" }], all: true }, [`3 ${BLUE}`, `1 ${GREEN}`]],
  [{ items: [{ words: "gown" }] }, ["1 Silk Nightgown"]],
  [{ all: true, kept: ["mugs", "couch"] }, ["1 Linen Apron", "1 Silk Nightgown"]],
  [{ items: [{ words: "strap", mayBePart: true }], mentioned: ["apron"] }, ["1 Linen Apron"]],
])("%j returns %j", async (goods, lines) => {
  expect(((await returned(goods)) as string[]).toSorted()).toEqual(lines.toSorted());
});

test.each<[Partial<Goods>, string]>([
  [{}, "Which item"],
  [{ items: [{ words: "mug" }] }, "Which item"],
  [{ items: [{ words: "kettle" }] }, "I can't see “kettle”"],
  [{ items: [{ words: "apron" }, { words: "trombone" }] }, "I can't see “trombone”"],
  [{ all: true, kept: ["trombone"] }, "Tap an item that you are not keeping"],
])("%j is never widened: it asks", async (goods, question) => {
  expect(await returned(goods)).toContain(question);
});

test.skipIf(!(await encoderStatus(shop.app)).ready)("another word for an item finds it", async () => {
  expect(await returned({ items: [{ words: "sofa" }] })).toEqual(["1 Velvet Couch"]);
});

test("a name picks the order that holds it", async () => {
  const { buyer: regular, number } = await delivered({ FLASK: 1 });
  await shop.fillCart(regular, { APRON: 1 });
  await regular.confirm(summaryIn(await press(regular, { type: "checkout" })));
  expect((await press(regular, { type: "track_order", holding: ["flask"] })).surface("order")?.number).toBe(number);
});

test.each<[{ options?: string[]; hints?: string }, string]>([
  [{ options: ["not wireless"] }, "no, RGB, no, 1 liter"],
  [{ options: ["waterproof"] }, "yes, RGB, yes, 1 liter"],
  [{ options: ["2 litres"] }, "yes, RGB, no, 2 liters"],
  [{ hints: "one without a backlight" }, "yes, none, no, 1 liter"],
  [{ options: ["other waterproof"] }, "yes, RGB, yes, 1 liter"],
])("among options that share their values, %j is (%s)", async (wanted, values) => {
  const order = await delivered({ "KEY-0": 1 });
  const command: Command = { type: "exchange_item", asked: [wanted] };
  expect(summaryIn(await press(order.buyer, command)).summary.lines[1]?.label).toBe(
    `Split Keyboard (${values}), in its place`,
  );
});
