import { expect, test } from "vitest";
import { defaultLabelId } from "@/lib/core/messages/labels";
import { shippingSetting, taxSetting } from "@/lib/core/settings/orders";
import { shopSetting } from "@/lib/core/settings/shop";
import { speaking, speechFor } from "@/lib/platform/languages/speaking";
import { http } from "@/lib/testing/http";
import { press } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { readShopTerms } from "@/lib/understanding/link/shop-terms";

const shop = await openSharedShop({ env: { ENCODER: "off" } });
await shop.ops("PATCH", "/settings/shop", { languages: ["en", "de"] });
await shop.set(shippingSetting, {
  methods: [
    { name: "Post" },
    { name: "Bicycle courier", priceMinor: 900, estimate: "Same day" },
    { name: "Air", priceMinor: 2000 },
  ],
});
await shop.set(taxSetting, { label: "VAT", percent: 10 });
await shop.ops("PATCH", "/settings/payment", { methods: ["transfer"], transferInstructions: "Pay into account {1}" });

const translate = (id, text, folder = "labels") => shop.call("PUT", "/wordings", { language: "de", folder, id, text });
await translate("Bicycle courier", "Fahrradbote");
await translate("Same day", "Noch heute");
await translate("VAT", "MwSt.");
await translate("Pay into account {1}", "Bitte auf Konto {1} zahlen");

const greeting = async (locale) =>
  (await http(shop.app, "GET", `/api/v1/chat-frame?locale=${locale}`)).json.shop.greeting;

test("each label that a shop begins with is a message", () => {
  const [{ name, greeting }, { label }, { methods }] = [shopSetting, taxSetting, shippingSetting].map(({ schema }) =>
    schema.parse({}),
  );
  expect([name, greeting, label, methods[0].name].map(defaultLabelId)).toEqual([
    "shopName",
    "greeting",
    "tax",
    "shippingMethod",
  ]);
});

test("a buyer reads and names labels in their language, and the order keeps the originals", async () => {
  const buyer = await shop.buyer({ APRON: 1 }, "de");
  const offer = await press(buyer, { type: "choose_shipping" });
  expect(offer.buttons.map(({ label }) => label)).toEqual(["Post", "Fahrradbote", "Air"]);
  expect(offer.text).toContain("Noch heute");
  const terms = await speaking(await speechFor(shop.app, "de"), () => readShopTerms(shop.app, ""));
  expect(terms.methods).toContain("Fahrradbote");
  expect((await press(buyer, { type: "choose_shipping", method: "per fahrradbote" })).text).toContain("Fahrradbote");

  const confirmation = await buyer.checkOut();
  expect(JSON.stringify(confirmation)).toMatch(/MwSt\..*Fahrradbote, Noch heute|Fahrradbote, Noch heute.*MwSt\./s);
  expect((await buyer.confirm(confirmation)).text).toContain("Bitte auf Konto {1} zahlen");
  const [{ id }] = await shop.list("orders", buyer);
  const seenByStaff = (await shop.call("GET", `/orders/${id}`)).text;
  for (const original of ['"shippingMethod":"Bicycle courier"', '"taxLabel":"VAT"'])
    expect(seenByStaff).toContain(original);
  expect(await shop.ops("GET", `/conversations/${buyer.id}/replay`)).toMatchObject({ firstDifference: null });
});

test("the greeting is a message until the shop writes its own, and no version outlives the text that it was for", async () => {
  await translate("greeting", "Moin!", "core/messages/labels");
  expect([await greeting("de"), await greeting("en")]).toEqual(["Moin!", shopSetting.schema.parse({}).greeting]);
  await shop.set(shopSetting, { greeting: "Sale until Friday" });
  await translate("Sale until Friday", "Rabatt bis Freitag");
  expect([await greeting("de"), await greeting("en")]).toEqual(["Rabatt bis Freitag", "Sale until Friday"]);
  await shop.set(shopSetting, { greeting: "Hello" });
  expect(await greeting("de")).toBe("Hello");
});

test("a label's version has a length of its own", async () => {
  expect((await translate("Air", "L".repeat(61))).json).toMatchObject({ code: "wording_too_long" });
});
