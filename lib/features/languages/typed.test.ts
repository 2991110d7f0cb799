import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importCatalog } from "@/lib/commerce/catalog/import/import-catalog";
import { catalogLanguageSetting } from "@/lib/core/settings/shop";
import { POLICIES_QUESTION } from "@/lib/core/vocabulary/choices";
import { allLanguages } from "@/lib/platform/languages/languages";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { press } from "@/lib/testing/orders";
import { playScript, readScripts } from "@/lib/testing/script";
import { mustSucceed, openSharedShop, openShop } from "@/lib/testing/shop";

const read = (name) => readFileSync(join(import.meta.dirname, "shops", name));
const serve = (shop, languages) => shop.ops("PATCH", "/settings/shop", { languages });
const indexedIn = async ({ app }) => (await readFreshSetting(app, catalogLanguageSetting)).language;

async function stock({ app }, code) {
  mustSucceed(await importCatalog(app, read(`${code}.csv`), { preview: false, overwriteStock: false }));
}

describe.each(
  allLanguages()
    .slice(1)
    .map(({ code }) => code),
)("a shop in %s", async (code) => {
  const shop = await openSharedShop({ products: [] });
  await serve(shop, [code]);
  await stock(shop, code);

  test.each(readScripts(String(read(`${code}.txt`))).map((script) => [script.title, script]))(
    "%s",
    async (_, script) => {
      const buyer = await playScript(shop, script);
      expect((await shop.ops("GET", `/conversations/${buyer.id}/replay`)).firstDifference).toBeNull();
    },
  );
});

test("a catalogue is indexed in its own language once the shop serves that, and in English again after", async () => {
  const shop = await openShop({ products: [] });
  await stock(shop, "de");
  expect(await indexedIn(shop)).toBe("en");

  await serve(shop, ["en", "de"]);
  expect(await indexedIn(shop)).toBe("de");
  const found = await (await shop.buyer({}, "de")).say("Ich suche Seifen");
  expect(found.surface("products").items.map(({ title }) => title)).toEqual(["Lavendelseife"]);

  await serve(shop, ["en"]);
  expect(await indexedIn(shop)).toBe("en");
});

test("an import into a shop with several languages is indexed in the one that it is written in", async () => {
  const shop = await openShop({ products: [] });
  await serve(shop, ["en", "es", "pt"]);
  await stock(shop, "pt");
  expect(await indexedIn(shop)).toBe("pt");
});

test("an English catalogue stays English when a language is added, and its titles can be asked for in that one", async () => {
  const shop = await openShop();
  await serve(shop, ["es", "en"]);
  expect(await indexedIn(shop)).toBe("en");
  const buyer = await shop.buyer({}, "es");
  await buyer.say("añade dos Steel Kettle al carrito");
  expect((await shop.cart(buyer)).lines).toMatchObject([{ sku: "KETTLE", quantity: 2 }]);
});

test.each(allLanguages().map(({ code }) => code))(
  "the button for the shop's policies gets both answers in %s",
  async (code) => {
    const shop = await openShop();
    await serve(shop, [code]);
    const buyer = await shop.buyer();
    await press(buyer, { type: "store_question", question: POLICIES_QUESTION });
    expect((await shop.decision(buyer)).failure).toBeNull();
    expect(buyer.last.text.split("\n\n").length).toBeGreaterThan(1);
  },
);
