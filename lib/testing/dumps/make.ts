import { test } from "vitest";
import { bindSecret } from "@/lib/server/secret";
import type { TestBuyer } from "@/lib/testing/buyer";
import { placedOrder } from "@/lib/testing/orders";
import { PRODUCTS } from "@/lib/testing/products";
import { verifiedSeller } from "@/lib/testing/sellers";
import { mustSucceed, openShop } from "@/lib/testing/shop";
import { version } from "@/package.json";
import { type KeptChat, writeDump } from "./dump";

const YEAR_MS = 365 * 24 * 3600_000;

async function keep(chat: TestBuyer): Promise<KeptChat> {
  return { id: chat.id, token: chat.token, shown: (await chat.events()).map(({ text }) => text) };
}

test(`make the dump of ${version}`, async () => {
  const shop = await openShop({ products: PRODUCTS.slice(0, 4) });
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

  await shop.settle();
  await shop.app.idle();
  await writeDump(version, shop.app.env.DATABASE_URL, {
    madeAt: shop.app.now().toISOString(),
    secret: shop.app.env.APP_SECRET,
    admin: shop.admin,
    checkingOut: { ...(await keep(checkingOut)), action: { actionId, digest, totalMinor } },
    paid: { ...(await keep(paid.buyer)), orderNumber: paid.number },
    held: await keep(held),
    seller: await keep(seller.chat),
  });
});
