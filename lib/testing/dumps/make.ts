import { writeFileSync } from "node:fs";
import { test } from "vitest";
import { present } from "@/lib/core/result";
import { bindSecret } from "@/lib/server/secret";
import type { TestBuyer, Turn } from "@/lib/testing/buyer";
import { askToEdit, askToExchange, type Placed, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { PRODUCTS, RUG } from "@/lib/testing/products";
import { verifiedSeller } from "@/lib/testing/sellers";
import { mustSucceed, openShop, type TestShop } from "@/lib/testing/shop";
import { version } from "@/package.json";
import { type Keepsakes, type KeptAction, type KeptChat, pathOf, writeDump } from "./dump";

const YEAR_MS = 365 * 24 * 3600_000;

async function keep(chat: TestBuyer): Promise<KeptChat> {
  return { id: chat.id, token: chat.token, shown: (await chat.events()).map(({ text }) => text) };
}

async function keepAsking(order: Placed, asked: Turn): Promise<KeptChat & { action: KeptAction; orderId: string }> {
  const { actionId, digest, totalMinor } = summaryIn(asked);
  return { ...(await keep(order.buyer)), action: { actionId, digest, totalMinor }, orderId: order.id };
}

async function afterSale(shop: TestShop): Promise<Keepsakes["afterSale"]> {
  const delivered = (): Promise<Placed> => placedOrder(shop, { "RUG-S": 1 }, "paid", "shipped", "delivered");
  const editing = await placedOrder(shop, { "RUG-S": 1 });
  const [exchanging, returning, exchanged] = [await delivered(), await delivered(), await delivered()];

  await exchanged.buyer.confirm(summaryIn(await askToExchange(shop, exchanged, undefined, "faulty")));
  const exchangeId = present((await exchanged.read()).exchanges[0], "the exchange").id;
  await shop.ops("POST", `/exchanges/${exchangeId}/approve`, {});

  const watching = await shop.buyer();
  await shop.changeVariant("RUG-L", { stock: 0 });
  await press(watching, { type: "watch_stock", product: { words: "rug" }, options: ["Large"] });
  await shop.settle();

  const refund = { type: "request_refund", reason: "The wrong shade", reasonKind: "unwanted" } as const;
  return {
    editing: await keepAsking(editing, await askToEdit(shop, editing, { "RUG-S": 2 })),
    exchanging: await keepAsking(exchanging, await askToExchange(shop, exchanging, "RUG-M")),
    returning: await keepAsking(returning, await press(returning.buyer, refund)),
    exchanged: { ...(await keep(exchanged.buyer)), exchangeId },
    watching: await keep(watching),
  };
}

async function teach(shop: TestShop): Promise<Keepsakes["taught"]> {
  const [phrase, synonym] = ["zorp the wibbly flumph", "samovar"];
  const [question, answer, thanks] = ["Do you engrave?", "We engrave up to ten letters.", "Un placer, vecino."];
  await shop.ops("POST", "/teaching/phrases", { text: phrase, intent: "view_cart" });
  await shop.ops("POST", "/teaching/synonyms", { phrase: synonym, meaning: "kettle" });
  const article = await shop.ops("POST", "/articles", { title: "Engraving", body: answer, questions: [question] });
  const asking = await shop.buyer();
  const { position } = await asking.say(question);
  await shop.ops("POST", "/checks", { conversationId: asking.id, position, expects: "article", value: article.id });

  await shop.ops("PATCH", "/settings/shop", { languages: ["en", "es"] });
  const wording = { language: "es", folder: "features/talk/messages", id: "talk.welcome", text: thanks };
  await shop.ops("PUT", "/wordings", wording);
  const spanish = await shop.buyer({}, "es");
  await press(spanish, { type: "view_cart" });
  return { phrase, synonym, question, answer, thanks, spanish: await keep(spanish) };
}

test(`make the dump of ${version}`, async () => {
  const shop = await openShop({ products: [...PRODUCTS.slice(0, 4), RUG] });
  // Dated in the past, so that a test of it that depends on the real date fails today and not next month.
  shop.app.advance(-YEAR_MS);
  mustSucceed(await bindSecret(shop.app));

  const checkingOut = await shop.buyer();
  await checkingOut.say("do you have a steel kettle?");
  await checkingOut.say("add two of the first one to my cart");
  const { actionId, digest, totalMinor } = await checkingOut.checkOut();

  const paid = await placedOrder(shop, { APRON: 1 }, "paid");

  const held = await shop.buyer({ "KETTLE-GLASS": 1 });
  await held.say("someone has stolen my card and is using it on my account");

  const seller = await verifiedSeller(shop);
  await seller.send({ type: "seller_new_draft", name: "vase" });
  await seller.send({ type: "seller_edit_draft", name: "vase", title: "Ash Glaze Vase", price: "40" });

  const added = { afterSale: await afterSale(shop), taught: await teach(shop) };

  await shop.settle();
  await shop.app.idle();
  const replay = await shop.call("GET", `/conversations/${checkingOut.id}/replay/file`);
  writeFileSync(pathOf(version, "replay.json"), replay.text);
  await writeDump(version, shop.app.env.DATABASE_URL, {
    madeAt: shop.app.now().toISOString(),
    secret: shop.app.env.APP_SECRET,
    admin: shop.admin,
    checkingOut: { ...(await keep(checkingOut)), action: { actionId, digest, totalMinor } },
    paid: { ...(await keep(paid.buyer)), orderNumber: paid.number },
    held: await keep(held),
    seller: await keep(seller.chat),
    ...added,
  });
});
