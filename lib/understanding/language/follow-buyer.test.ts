import { expect, test } from "vitest";
import { speech } from "@/lib/core/languages/speech";
import { shopSetting } from "@/lib/core/settings/shop";
import { EMPTY_STATE } from "@/lib/core/vocabulary/state";
import { openSharedShop } from "@/lib/testing/shop";
import { followingBuyer } from "./follow-buyer";

const shop = await openSharedShop();
await shop.set(shopSetting, { languages: ["en", "es"] });

const ASKED_WHY = { topic: "reason", fill: { command: { type: "help" }, field: "reason", expects: "text" } };

/** What a message is read in, where reading it in Spanish gives this intent. */
async function readIn(text, intent, question = null) {
  const reader = async () => {
    const { code } = speech().language;
    return { readIn: code, intents: [{ name: code === "es" ? intent : "out_of_scope", confidence: 0.95 }] };
  };
  const context = { state: { ...EMPTY_STATE, question }, goals: [], turn: { position: 5 } };
  const { readIn, language } = await followingBuyer(reader, reader)(shop.app, text, context);
  return [readIn, language];
}

test("a message in another of the shop's languages is read in that one", async () => {
  expect(await readIn("¿dónde está mi pedido?", "track_order")).toEqual(["es", "es"]);
  expect(await readIn("where is my order?", "track_order")).toEqual(["en", undefined]);
});

test("an answer in another language changes the conversation's only if it raises an alarm", async () => {
  expect(await readIn("no me queda bien la talla", "request_refund", ASKED_WHY)).toEqual(["en", undefined]);
  expect(await readIn("esto es una estafa", "risk", ASKED_WHY)).toEqual(["es", "es"]);
});
