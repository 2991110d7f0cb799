import { expect, test } from "vitest";
import { present } from "@/lib/core/result";
import { findLanguage } from "@/lib/platform/languages/languages";
import { openSharedApp } from "@/lib/testing/app";
import { http } from "@/lib/testing/http";
import { testStaff } from "@/lib/testing/staff";
import type { App } from "./app";

const CHAT = "core/messages/chat";
const app = await openSharedApp();
const { key: token } = await testStaff(app, "admin");

const serve = (languages: string[]) => http(app, "PATCH", "/api/v1/ops/settings/shop", { token, body: { languages } });

async function read(route: string, locale: string, accepted = "", from: App = app) {
  const headers = { "accept-language": accepted };
  return (await http(from, "GET", `/api/v1/${route}?${new URLSearchParams({ locale })}`, { headers })).json;
}

test.each([
  ["the page's language comes first", "pt-PT", "de", "pt-PT"],
  ["WordPress's way of writing one counts", "de_CH", "", "de-CH"],
  ["the browser's stands in for one that is not served", "ja", "it,de-AT;q=0.8,pt;q=0.5", "de-AT"],
  ["weights count, and not their order", "", "pt;q=0.2, de;q=0.9", "de"],
  ["a language that the browser refuses is passed over", "", "de;q=0", "fr"],
  ["one with files that the shop has not picked is not served", "es", "en", "fr"],
  ["nonsense gets the shop's first", "<b>", "*, ;q=, de;q=x", "fr"],
])("%s", async (_, named, accepted, locale) => {
  await serve(["fr", "de", "pt"]);
  expect((await read("chat-frame", named, accepted)).words.locale).toBe(locale);
  expect((await read("widget", named, accepted)).lang).toBe(locale);
});

test("a shop that serves only English sends no messages, whoever asks", async () => {
  await serve(["en"]);
  const { shop, words } = await read("chat-frame", "de", "en-GB");
  expect(shop.languages).toEqual([{ code: "en", name: "English" }]);
  expect([words.locale, words.messages[CHAT]]).toEqual(["en-US", {}]);
});

test("a browser gets one language's messages, with the owner's wordings in that language", async () => {
  await serve(["de", "fr"]);
  const wording = { language: "de", folder: CHAT, id: "widget.launcher", text: "Plausch mit {shop}" };
  await http(app, "PUT", "/api/v1/ops/wordings", { token, body: wording });
  const entries = (code: string) => present(findLanguage(code), code).entries(CHAT);
  expect((await read("chat-frame", "de")).words.messages[CHAT]).toEqual({
    ...entries("de"),
    [wording.id]: wording.text,
  });
  expect((await read("chat-frame", "fr")).words.messages[CHAT]).toEqual(entries("fr"));
  expect((await read("widget", "de")).label).toMatch(/^Plausch mit /);
});

test("the frame keeps its language while the database is away", async () => {
  await serve(["en", "de"]);
  await read("chat-frame", "de");
  const away = new Proxy(app.db, {
    get() {
      throw new Error("The database is away");
    },
  });
  app.services.settings.values.clear();
  const { shop, words } = await read("chat-frame", "de", "", { ...app, db: away });
  expect([words.locale, shop.languages.length]).toEqual(["de", 2]);
});
