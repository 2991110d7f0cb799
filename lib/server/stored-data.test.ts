import { readFileSync } from "node:fs";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { describe, expect, test } from "vitest";
import { replayFile } from "@/lib/operations/replay/replay-file";
import { MIGRATIONS_FOLDER, migrate } from "@/lib/platform/db/migrate";
import { openSharedApp } from "@/lib/testing/app";
import { TestBuyer } from "@/lib/testing/buyer";
import { dumpedVersions, type KeptChat, pathOf, restoreDump } from "@/lib/testing/dumps/dump";
import { newsFor, press, summaryIn } from "@/lib/testing/orders";
import { mustSucceed, TestShop } from "@/lib/testing/shop";
import { version as thisVersion } from "@/package.json";
import { checkSecret } from "./secret";

test("this version has a dump, which `npm run db:dump` makes", () => {
  expect(dumpedVersions()).toContain(thisVersion);
});

describe.each(dumpedVersions())("a shop that was stored by %s", async (version) => {
  const { database, keepsakes, migrations } = await restoreDump(version);
  await migrate(database.url);
  const app = await openSharedApp({ database, env: { APP_SECRET: keepsakes.secret } });
  // The upgrade took a minute.
  app.advance(Date.parse(keepsakes.madeAt) + 60_000 - Date.now());
  const shop = new TestShop(app, keepsakes.admin);

  async function reopen({ id, token, shown }: KeptChat) {
    const chat = new TestBuyer(app, id, token);
    expect((await chat.events()).map(({ text }) => text)).toEqual(shown);
    expect((await shop.ops("GET", `/conversations/${id}/trace`)).turns).not.toEqual([]);
    return chat;
  }

  test("has had no migration edited since, and knows its secret", async () => {
    const today = readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER }).map(({ hash }) => hash);
    expect(today.slice(0, migrations.length)).toEqual(migrations);
    expect(await checkSecret(app)).toEqual({ ok: true, value: { bound: true } });
  });

  test("confirms the summary that a buyer was looking at", async () => {
    const buyer = await reopen(keepsakes.checkingOut);
    const { action } = keepsakes.checkingOut;
    await buyer.confirm(action);
    expect(await shop.list("orders", buyer)).toMatchObject([{ totalMinor: action.totalMinor }]);
    expect((await shop.variant("KETTLE")).stock).toBe(498);
  });

  test("tracks a paid order, and takes a refund request for it", async () => {
    const buyer = await reopen(keepsakes.paid);
    const { orderNumber } = keepsakes.paid;
    expect((await buyer.say("where is my order?")).text).toContain(orderNumber);
    expect(await shop.list("orders", buyer)).toMatchObject([{ number: orderNumber, paymentStatus: "paid" }]);
    await buyer.confirm(summaryIn(await buyer.say("cancel my order")));
    expect((await shop.ops("GET", "/refunds")).items).toMatchObject([{ number: orderNumber, status: "requested" }]);
  });

  test("keeps a hold until it is released, and the cart behind it", async () => {
    const buyer = await reopen(keepsakes.held);
    expect((await press(buyer, { type: "view_cart" })).surface("cart")).toBeUndefined();
    const [hold] = await shop.list("cases", buyer);
    await shop.ops("POST", `/cases/${hold.id}/claim`, {});
    await shop.ops("POST", `/cases/${hold.id}/release`, { reason: "Spoke to the card holder" });
    expect((await press(buyer, { type: "view_cart" })).surface("cart")?.lines).toMatchObject([{ sku: "KETTLE-GLASS" }]);
  });

  test("lets a seller finish a draft and publish it", async () => {
    const seller = await reopen(keepsakes.seller);
    await press(seller, { type: "seller_edit_draft", options: "", stock: "9", photo: "" });
    await seller.confirm(summaryIn(await press(seller, { type: "seller_publish" })));
    const found = await (await shop.buyer()).say("do you have a vase?");
    expect(found.surface("products")?.items).toMatchObject([{ title: "Ash Glaze Vase" }]);
  });

  test("has a replay file that still passes", async () => {
    const { firstDifference, replayed } = mustSucceed(await replayFile(readFileSync(pathOf(version, "replay.json"))));
    expect(firstDifference).toBeNull();
    expect(replayed).toBeGreaterThan(0);
  });

  const { afterSale, taught } = keepsakes;

  if (afterSale) {
    test.each([
      ["editing", { lines: [{ sku: "RUG-S", quantity: 2 }] }],
      ["exchanging", { exchanges: [{ status: "requested", differenceMinor: 1500 }] }],
      ["returning", { refunds: [{ status: "requested" }] }],
    ])("confirms what a buyer was %s", async (name, order) => {
      const kept = afterSale[name];
      expect(await shop.ops("GET", `/orders/${kept.orderId}`)).not.toMatchObject(order);
      await (await reopen(kept)).confirm(kept.action);
      expect(await shop.ops("GET", `/orders/${kept.orderId}`)).toMatchObject(order);
    });

    test("ships an exchange that was approved", async () => {
      const buyer = await reopen(afterSale.exchanged);
      const path = `/exchanges/${afterSale.exchanged.exchangeId}`;
      await shop.ops("POST", `${path}/receive`, { restock: false });
      await shop.ops("POST", `${path}/ship`, { tracking: { carrier: "DHL", number: "JD014" } });
      expect(await newsFor(shop, buyer)).toContain("JD014");
    });

    test("tells a buyer who was waiting for stock", async () => {
      const buyer = await reopen(afterSale.watching);
      await shop.changeVariant("RUG-L", { stock: 3 });
      await shop.runChore("stock-watches");
      expect((await buyer.events()).slice(afterSale.watching.shown.length).at(-1)?.text).toContain("back in stock");
    });
  }

  if (taught) {
    test("keeps what its owner taught", async () => {
      const say = async (text) => (await shop.buyer({ APRON: 1 })).say(text);
      expect((await say(taught.phrase)).surface("cart")?.lines).toMatchObject([{ sku: "APRON" }]);
      expect((await say(`do you have a ${taught.synonym}?`)).surface("products")?.items[0].title).toContain("Kettle");
      expect((await say(taught.question)).text).toBe(taught.answer);
      expect((await shop.ops("GET", "/checks")).items).toMatchObject([{ passes: true }]);
    });

    test("keeps a conversation's language, and its owner's wording", async () => {
      expect((await press(await reopen(taught.spanish), { type: "thanks" })).text).toBe(taught.thanks);
    });
  }
});
