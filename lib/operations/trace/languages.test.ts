import { expect, test } from "vitest";
import { shopSetting } from "@/lib/core/settings/shop";
import { raiseCase, writeOn } from "@/lib/testing/cases";
import { openShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";

test("a trace is redacted in all of the shop's languages, whichever the conversation is in", async () => {
  const shop = await openShop();
  await shop.set(shopSetting, { languages: ["en", "de", "es"] });
  const buyer = await shop.buyer();
  await buyer.say("the gate code is 4821");
  const raised = await raiseCase(shop, buyer);
  await writeOn(shop, raised, "reply", "Ihre Bestellung geht mit der Rechnung an Frau Wolf, Hauptstr. 5, 10115 Berlin");
  await writeOn(shop, raised, "reply", "Gracias, ya sabemos que la clave del portón es 7730");

  const { key } = await testStaff(shop.app, "ops");
  const trace = await shop.ops("GET", `/conversations/${buyer.id}/trace`, undefined, key);
  const written = trace.events.filter(({ author }) => author === "staff").map(({ text }) => text);
  expect(written.map((text) => text.replace(/ \d+\]/g, "]"))).toEqual([
    "Ihre Bestellung geht mit der Rechnung an Frau [address]",
    "Gracias, ya sabemos que la clave del portón es [code]",
  ]);
  expect(JSON.stringify(trace)).not.toMatch(/\b4821\b(?!\])/);
});
