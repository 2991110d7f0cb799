import { describe, expect, test } from "vitest";
import { speaking, speechFor } from "@/lib/platform/languages/speaking";
import { openSharedShop, openShop } from "@/lib/testing/shop";
import { answerStoreQuestion } from "./queries/answer";

const shop = await openSharedShop();
await shop.ops("PATCH", "/settings/shop", { languages: ["en", "de", "es", "pt", "fr"] });

const GERMAN = {
  language: "de",
  title: "Geschenkverpackung",
  body: "Wir verpacken gratis.",
  questions: ["Legt ihr eine Grußkarte bei?"],
};
const SPANISH = { language: "es", title: "Envoltorio para regalos", body: "Envolvemos gratis.", questions: [] };
const WRAPPING = { title: "Gift wrapping", body: "We wrap for free.", questions: ["Can you wrap it?"] };
const { id } = await shop.ops("POST", "/articles", { ...WRAPPING, translations: [GERMAN, SPANISH] });

async function ask(locale, question, { app } = shop) {
  return speaking(await speechFor(app, locale), () => answerStoreQuestion(app, question));
}

test.each([
  ["de", "Habt ihr Geschenkverpackungen?", GERMAN.body],
  ["de", "könnt ihr das als geschenk verpacken", GERMAN.body],
  ["de", "legt ihr eine grußkarte bei", GERMAN.body],
  ["de", "Can you wrap it?", GERMAN.body],
  ["es", "¿tienen envoltorios de regalo?", SPANISH.body],
  ["fr", "gift wrapping ?", WRAPPING.body],
  ["en", "do you do gift wrap?", WRAPPING.body],
  ["en", "could it come packed as a present?", WRAPPING.body],
])("in %s, “%s” gets that language's version, or else the original", async (locale, question, text) => {
  expect(await ask(locale, question)).toMatchObject([{ text, source: { id, title: WRAPPING.title } }]);
});

describe.each([
  [
    "de",
    "Wie teuer ist der Versand?",
    "Wie läuft eine Rueckgabe ab?",
    "Geht auch Kreditkarte?",
    "Ist die MwSt schon dabei?",
    "Wie sind eure Öffnungszeiten?",
    "Repariert ihr Fahrräder?",
  ],
  [
    "es",
    "cuanto cobran por el envio",
    "como funcionan las devoluciones",
    "¿se puede pagar con tarjeta?",
    "¿el precio lleva IVA?",
    "que horario teneis",
    "¿Reparan bicicletas?",
  ],
  [
    "pt",
    "quanto fica o frete",
    "como funcionam as devolucoes",
    "aceita cartao?",
    "o preço já tem imposto?",
    "qual o horario de voces",
    "Vocês consertam bicicletas?",
  ],
  [
    "fr",
    "c'est combien l'expédition ?",
    "comment se passent les retours",
    "vous prenez la carte bancaire ?",
    "les prix sont TTC ?",
    "vos horaires svp",
    "Réparez-vous les vélos ?",
  ],
])("in %s", (locale, ...questions) => {
  const topics = ["shipping", "returns", "payment", "tax", "hours", undefined];
  test.each(topics.map((topic, at) => [questions[at], topic]))("“%s” is about %s", async (question, topic) => {
    expect((await ask(locale, question)).map(({ source }) => source.topic)).toEqual(topic ? [topic] : []);
  });
});

test("two things asked at once get two answers", async () => {
  const answers = await ask("de", "Was kostet der Versand und wie kann ich bezahlen?");
  expect(answers.map(({ source }) => source.topic)).toEqual(["shipping", "payment"]);
});

test("a country is found after the language's own word for “to”", async () => {
  expect((await ask("de", "Liefert ihr nach Österreich?"))[0].text).toMatch(/Österreich|Austria/);
});

test("an article with no translations is found in the language that it is written in", async () => {
  const german = await openShop();
  await german.ops("PATCH", "/settings/shop", { languages: ["de"] });
  await german.ops("POST", "/articles", { title: "Garantie und Reparaturen", body: "Zwei Jahre.", questions: [] });
  expect(await ask("de", "Macht ihr auch eine Reparatur?", german)).toMatchObject([{ text: "Zwei Jahre." }]);
});

test("a caller who knows nothing of translations keeps them, and an edit of one is used at once", async () => {
  const fields = { title: "Engraving", body: "Yes." };
  const translations = [{ language: "de", title: "Gravur", body: "Ja.", questions: [] }];
  const article = await shop.ops("POST", "/articles", { ...fields, translations });
  const path = `/articles/${article.id}`;
  expect(await shop.ops("PUT", path, { ...fields, version: 1 })).toMatchObject({ translations });
  expect(await shop.ops("PATCH", path, { body: "Gladly." })).toMatchObject({ translations });
  await shop.ops("PATCH", path, { translations: [{ ...translations[0], body: "Gern." }], expected: { translations } });
  expect(await ask("de", "Gravuren?")).toMatchObject([{ text: "Gern." }]);
  expect((await shop.call("PATCH", path, { translations: [], expected: { translations } })).status).toBe(409);
});

test.each([
  [[{ ...GERMAN, language: "it" }], 422],
  [[GERMAN, GERMAN], 400],
  [[{ ...GERMAN, body: " " }], 400],
])("the translations %j are refused", async (translations, status) => {
  expect((await shop.call("POST", "/articles", { ...WRAPPING, translations })).status).toBe(status);
});
