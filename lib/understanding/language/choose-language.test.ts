import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importCatalog } from "@/lib/commerce/catalog/import/import-catalog";
import { EMPTY_STATE } from "@/lib/core/vocabulary/state";
import { allLanguages, findLanguage } from "@/lib/platform/languages/languages";
import { openSharedShop, openShop } from "@/lib/testing/shop";
import { chooseLanguage } from "./choose-language";

const shop = await openSharedShop();
const ALL = allLanguages().map(({ code }) => code);

const SENTENCES = Object.fromEntries(
  readFileSync(new URL("./sentences.txt", import.meta.url), "utf8")
    .split("\n\n")
    .slice(1)
    .map((block) => block.trim().split("\n"))
    .map(([heading, ...lines]) => [heading.slice(2), lines]),
);

const SCRIPTED = readdirSync("lib/features", { recursive: true })
  .filter((path) => path.endsWith("conversations.txt"))
  .flatMap((path) => readFileSync(`lib/features/${path}`, "utf8").match(/(?<=^> ).+/gm) ?? []);

/** The language that the conversation goes on in, or "not served". */
async function goesOnIn(text, { current = "en", served = ALL, position = 3, question = null, app = shop.app } = {}) {
  const context = { state: { ...EMPTY_STATE, question }, goals: [], turn: { position } };
  const languages = { current: findLanguage(current), served: served.map(findLanguage) };
  const { verdict, language } = await chooseLanguage(app, text, context, languages);
  if (verdict === "not_served") return "not served";
  return verdict === "asked" || verdict === "written" ? language.code : current;
}

async function exceptions(texts, expected, setting) {
  const found = [];
  for (const text of texts)
    if ((await goesOnIn(text, setting)) !== expected) found.push(`${text} > ${await goesOnIn(text, setting)}`);
  return found;
}

describe("a conversation stays in its language", () => {
  test.each(ALL)("%s, for messages in it and for names, addresses, titles and borrowed words", async (current) => {
    expect(await exceptions([...(SENTENCES[current] ?? []), ...SENTENCES.any], current, { current })).toEqual([]);
  });

  test.each([[["en"]], [ALL]])(
    "English, for slips and for every scripted message, where %j are served",
    async (served) => {
      const texts = [...SENTENCES.en, ...SENTENCES.slips, ...SCRIPTED];
      for (const position of [1, 3]) expect(await exceptions(texts, "en", { served, position })).toEqual([]);
      expect(await exceptions(SENTENCES.any, "en", { served })).toEqual([]);
    },
  );

  test("for an answer to a question that takes any words", async () => {
    const question = { topic: "reason", fill: { command: { type: "help" }, field: "reason", expects: "text" } };
    const texts = [...SENTENCES.es, ...SENTENCES.other, "español"];
    expect(await exceptions(texts, "en", { question })).toEqual([]);
  });

  test("for the name of a language that is one of the choices", async () => {
    const question = { topic: "roast", options: [{ label: "French", command: { type: "help" } }] };
    expect(await goesOnIn("French please", { question })).toBe("en");
    expect(await goesOnIn("can we speak French", { question })).toBe("fr");
  });

  test("for the title of one of its products", async () => {
    const title = "quiero más café por favor";
    const { app } = await openShop();
    expect(await goesOnIn(title, { app })).toBe("es");
    const file = Buffer.from(`Handle,Title,Variant SKU,Variant Price\nmug,${title},QUIERO,9.00`);
    await importCatalog(app, file, { preview: false, overwriteStock: false, fileName: "catalog.csv" });
    expect(await goesOnIn(title, { app })).toBe("en");
    expect(await goesOnIn("quiero hablar con una persona", { app })).toBe("es");
  });
});

describe("a conversation follows", () => {
  test("nine in ten messages in another of the shop's languages, and never into a third", async () => {
    const pairs = ALL.flatMap((to) => ALL.flatMap((from) => (from === to || !SENTENCES[to] ? [] : { from, to })));
    const missed = [];
    for (const { from, to } of pairs)
      for (const miss of await exceptions(SENTENCES[to], to, { current: from })) missed.push({ from, miss });
    expect(missed.filter(({ from, miss }) => !miss.endsWith(`> ${from}`))).toEqual([]);
    expect(missed.length).toBeLessThan(pairs.flatMap(({ to }) => SENTENCES[to]).length / 10);
  });

  test.each([
    ["quiero hablar con una persona", "es"],
    ["Betrug!", "de"],
    ["un conseiller svp", "fr"],
    ["atendente", "pt"],
  ])("a short alarm: %s", async (text, code) => expect(await goesOnIn(text)).toBe(code));

  test("a greeting, but only as the first message", async () => {
    expect([await goesOnIn("hola", { position: 1 }), await goesOnIn("hola")]).toEqual(["es", "en"]);
  });

  test.each([
    ["en español por favor", "en", "es"],
    ["English please", "de", "en"],
    ["do you speak German?", "en", "de"],
    ["¿hablas inglés?", "es", "en"],
    ["Können wir Deutsch sprechen?", "fr", "de"],
    ["français", "pt", "fr"],
    ["no hablo inglés", "es", "es"],
  ])("a request by name: %s", async (text, current, code) => expect(await goesOnIn(text, { current })).toBe(code));
});

test("most messages in a language that the shop does not serve are known for that", async () => {
  const texts = [...SENTENCES.other, ...SENTENCES.es, ...SENTENCES.pt, ...SENTENCES.de, ...SENTENCES.fr];
  const missed = await exceptions(texts, "not served", { served: ["en"] });
  expect(missed.length).toBeLessThan(texts.length / 3);
  expect(await goesOnIn("dove si trova il mio ordine")).toBe("not served");
});
