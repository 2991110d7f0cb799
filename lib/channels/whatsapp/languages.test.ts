import { expect, test } from "vitest";
import { shopSetting } from "@/lib/core/settings/shop";
import { readConversation } from "@/lib/journal/queries";
import { openWhatsappShop } from "@/lib/testing/whatsapp/phone";

const { shop, newPhone } = await openWhatsappShop();

test("a chat starts in the shop's first language, follows its buyer, and writes prices as they do", async () => {
  await shop.set(shopSetting, { languages: ["de", "en"] });
  const buyer = newPhone();
  const locale = async () => (await readConversation(shop.app, (await buyer.conversation()).id)).locale;
  expect(await buyer.say("gdzie jest moje zamówienie")).toContain("Deutsch oder Englisch");
  expect(await locale()).toBe("de");
  await buyer.tap(new RegExp(`^${buyer.received.at(-1).options[2].title}$`));
  expect(await buyer.tap(new RegExp(`^${buyer.received.at(-1).options[0].title}$`))).toMatch(/\d,00\s\$/);
  expect(await buyer.say("do you have an apron?")).toMatch(/\$\d+\.00/);
  expect(await locale()).toBe("en-US");
});
