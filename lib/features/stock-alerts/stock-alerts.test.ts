import { expect, test } from "vitest";
import { stockWatches } from "@/drizzle/schema/stock-watches";
import { stockWatchesChore } from "@/lib/commerce/stock-watches/tell-watchers";
import { LIMITS, RATES } from "@/lib/core/limits";
import { retentionSetting } from "@/lib/core/settings/shop";
import type { TestBuyer } from "@/lib/testing/buyer";
import { codeSentTo, mailTo } from "@/lib/testing/mail";
import { newsFor, placedOrder, press } from "@/lib/testing/orders";
import { openShop, type TestShop } from "@/lib/testing/shop";
import { openWhatsappShop } from "@/lib/testing/whatsapp/phone";

const EMAIL = "ines@example.com";
const SIZES = Array.from({ length: LIMITS.stockWatchesPerBuyer + 1 }, (_, at) => String(30 + at));
const products = [
  { title: "Iron Teapot", variants: [{ sku: "TEAPOT", priceMinor: 4200, stock: 0 }] },
  { title: "Desk Lamp", variants: [{ sku: "LAMP", priceMinor: 5500, stock: 1 }] },
  {
    title: "Rain Jacket",
    optionNames: ["Color", "Size"],
    variants: ["Blue S", "Blue M", "Green S", "Green M"].map((sku) => ({
      sku,
      options: sku.split(" "),
      priceMinor: 8900,
      stock: sku === "Blue M" ? 0 : 9,
    })),
  },
  {
    title: "Clog",
    optionNames: ["Size"],
    variants: SIZES.map((size) => ({ options: [size], priceMinor: 900, stock: 0 })),
  },
];
const whatsapp = await openWhatsappShop({ products });

const watch = (buyer: TestBuyer, words: string, options: string[] = [], email?: string) =>
  press(buyer, { type: "watch_stock", product: { words }, options, email });
const labels = (turn) => turn.buttons.map(({ label }) => label);
const watches = (shop: TestShop) => shop.app.db.select().from(stockWatches);

async function restock(shop: TestShop, sku: string, stock = 5) {
  await shop.changeVariant(sku, { stock });
  await shop.runChore("stock-watches");
}

test("a buyer is told once, in the chat and at the email that they proved, however many workers look", async () => {
  const shop = await openShop({ products });
  const buyer = await shop.buyer();
  await watch(buyer, "teapot");
  expect((await watch(buyer, "teapot")).text).toContain("we have no date");
  await buyer.tap("Email me too");
  await buyer.say(EMAIL);
  const code = await codeSentTo(shop.app, EMAIL);
  expect((await buyer.say(code === "000000" ? "111111" : "000000")).text).toContain("isn't right");
  expect((await buyer.say(code)).text).toContain(`I'll email ${EMAIL} too`);
  await shop.runChore("stock-watches");
  expect(await newsFor(shop, buyer)).toBe("");

  await shop.changeVariant("TEAPOT", { stock: 2 });
  await Promise.all([1, 2, 3].map(() => stockWatchesChore.run(shop.app)));
  await shop.settle();
  await restock(shop, "TEAPOT", 0);
  await restock(shop, "TEAPOT");
  expect(await newsFor(shop, buyer)).toBe("Good news: Iron Teapot is back in stock, at $42.00.");
  expect((await mailTo(shop.app, EMAIL)).filter(({ subject }) => subject.includes("back in stock"))).toHaveLength(1);
});

test("an address that was only typed gets its code and nothing more, and a chat can ask for only a few", async () => {
  const shop = await openShop({ products, env: { RATE_LIMITS: "on" } });
  const buyer = await shop.buyer();
  expect((await watch(buyer, "teapot", [], EMAIL)).text).toContain("code is on its way");
  for (let sent = 1; sent <= RATES.stockCodesPerConversation.points; sent++)
    await press(buyer, { type: "email_stock_alerts", email: `other${sent}@example.com` });
  expect(buyer.last?.text).toContain("Too many codes");
  await restock(shop, "TEAPOT");
  expect(await newsFor(shop, buyer)).toContain("back in stock");
  expect(await mailTo(shop.app, EMAIL)).toHaveLength(1);
});

test("a cancellation's stock is found, and a code for alerts opens no orders", async () => {
  const shop = await openShop({ products });
  const { id, number, address } = await placedOrder(shop, { LAMP: 1 });
  const buyer = await shop.buyer();
  await watch(buyer, "lamp", [], address.email);
  await press(buyer, { type: "email_stock_alerts", code: await codeSentTo(shop.app, address.email) });
  expect((await press(buyer, { type: "track_order", orderNumber: number })).surface("order")).toBeUndefined();
  await shop.ops("POST", `/orders/${id}/cancel`, { note: "Asked by phone" });
  await shop.runChore("stock-watches");
  expect(await newsFor(shop, buyer)).toContain("Desk Lamp is back in stock");
});

test("open options are asked for with their sold-out values, and what is in stock is not watched", async () => {
  const shop = await openShop({ products });
  const buyer = await shop.buyer();
  expect((await watch(buyer, "jacket", ["green"])).text).toContain("is in stock at $89.00");
  expect((await watch(buyer, "jacket", ["red"])).text).toContain("doesn't come in red");
  expect(await watches(shop)).toEqual([]);
  expect(labels(await watch(buyer, "jacket"))).toEqual(["Blue", "Green"]);
  expect(labels(await buyer.tap("Blue"))).toEqual(["S", "M"]);
  await buyer.tap("M");
  expect(await watches(shop)).toMatchObject([{ variantId: (await shop.variant("Blue M")).id, email: null }]);
});

test("a sold-out reply offers the watch, and its buyer alone can stop it", async () => {
  const shop = await openShop({ products });
  const buyer = await shop.buyer();
  await press(buyer, { type: "search_products", constraints: [{ facet: "topic", value: "teapot" }] });
  expect(labels(buyer.last)).toContain("Tell me when it's back");
  await press(buyer, { type: "add_to_cart", product: { words: "jacket" }, options: ["blue", "M"] });
  await buyer.tap("Tell me when it's back");
  await press(await shop.buyer(), { type: "stop_watching_stock", variantId: (await shop.variant("Blue M")).id });
  expect(await watches(shop)).toHaveLength(1);
  expect((await buyer.tap("Stop this alert")).text).toContain("I won't tell you");
  await restock(shop, "Blue M");
  expect(await newsFor(shop, buyer)).toBe("");
});

test("past the limit a buyer must stop one first", async () => {
  const shop = await openShop({ products });
  const buyer = await shop.buyer();
  for (const size of SIZES) await watch(buyer, "clog", [size]);
  expect(await watches(shop)).toHaveLength(LIMITS.stockWatchesPerBuyer);
  await buyer.tap(/^Stop: .*30/);
  expect((await watch(buyer, "clog", SIZES.slice(-1))).text).toContain("I'll tell you here");
});

test("watches are exported, and go with erasure and with retention", async () => {
  const shop = await openShop({ products });
  const [erased, silent] = [await shop.buyer(), await shop.buyer()];
  for (const buyer of [erased, silent]) await watch(buyer, "teapot");
  const path = `/buyers/${await shop.buyerId(erased)}`;
  expect((await shop.ops("GET", `${path}/export`)).stockAlerts).toMatchObject([{ title: "Iron Teapot" }]);
  await shop.ops("POST", `${path}/erasure`, { reason: "Asked" });
  expect(await watches(shop)).toMatchObject([{ conversationId: silent.id }]);
  await shop.set(retentionSetting, { conversationDays: 1 });
  shop.app.advance(2 * 86_400_000);
  await shop.runChore("retention");
  expect(await watches(shop)).toEqual([]);
});

test("the news of an import reaches WhatsApp", async () => {
  const { shop, newPhone } = whatsapp;
  const phone = newPhone();
  await phone.say("teapots");
  await phone.tap(/^Tell me when/);
  await shop.ops("POST", "/catalog/imports?overwriteStock=true", "Title,SKU,Price,Stock\nIron Teapot,TEAPOT,42,3");
  await shop.runChore("stock-watches");
  await phone.rest();
  expect(phone.received.at(-1)?.text).toContain("Iron Teapot is back in stock");
});
