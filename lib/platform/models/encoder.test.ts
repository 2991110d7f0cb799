import { describe, expect, test } from "vitest";
import { answerStoreQuestion } from "@/lib/commerce/articles/queries/answer";
import { encodeStaleArticles } from "@/lib/commerce/articles/vectors";
import { findLanguage } from "@/lib/platform/languages/languages";
import { languagesWithoutMeaning } from "@/lib/platform/languages/meaning";
import { speaking } from "@/lib/platform/languages/speaking";
import { readEnvironment } from "@/lib/platform/settings/environment";
import { openSharedShop } from "@/lib/testing/shop";
import { sourceOf } from "./download";
import { encode, encoderStatus, encodeToKeep } from "./encoder";
import { encoderFolder } from "./encoder-files";

const shop = await openSharedShop();
const german = findLanguage("de");

test.each([
  [{ ENCODER_MODEL: "acme/model" }, "ENCODER_LANGUAGES must be set too"],
  [{ ENCODER_LANGUAGES: "en,de" }, "ENCODER_MODEL or ENCODER_DIR must be set too"],
  [{ ENCODER_MODEL: "../../etc", ENCODER_LANGUAGES: "en" }, "ENCODER_MODEL must be a Hugging Face name"],
  [{ ENCODER_DIR: "/models", ENCODER_LANGUAGES: "German" }, "ENCODER_LANGUAGES must be language codes"],
])("%j is refused", (variables, words) => {
  const { DATABASE_URL, APP_SECRET, PUBLIC_URL } = shop.app.env;
  expect(readEnvironment({ DATABASE_URL, APP_SECRET, PUBLIC_URL, ...variables }).message).toContain(words);
});

test("a named model comes from its own address, and is kept apart", () => {
  const choices = [{}, { ENCODER_MODEL: "acme/model" }, { ENCODER_MODEL: "acme/model@v2" }];
  expect(choices.slice(1).map((choice) => sourceOf(choice).baseUrl)).toEqual([
    "https://huggingface.co/acme/model/resolve/main",
    "https://huggingface.co/acme/model/resolve/v2",
  ]);
  expect(new Set(choices.map(encoderFolder)).size).toBe(3);
});

describe.runIf((await encoderStatus(shop.app)).ready)("with the English encoder", () => {
  test.each([[{ language: german }], [{ catalogLanguage: german }]])(
    "nothing is sought by meaning where German is involved",
    async (speech) => {
      expect(await speaking(speech, () => encode(shop.app, ["a kettle"]))).toBeNull();
      expect(await speaking(speech, () => encodeToKeep(shop.app, ["a kettle"]))).toHaveLength(1);
      expect(await encode(shop.app, ["a kettle"])).toHaveLength(1);
    },
  );

  test("health names the languages that have no search by meaning", async () => {
    expect(await languagesWithoutMeaning(shop.app)).toBeNull();
    await shop.ops("PATCH", "/settings/shop", { languages: ["en", "de", "fr"] });
    expect((await shop.call("GET", "/health")).text).toContain("No search by meaning in German and French");
  });

  // The English model stands in for one that knows German, so the "German" version is in English.
  test("once an encoder is said to know a language, its articles are encoded again and found by meaning", async () => {
    await shop.ops("PATCH", "/settings/shop", { languages: ["en", "de"] });
    const translations = [{ language: "de", title: "Gift wrapping", body: "We wrap gifts for free." }];
    await shop.ops("POST", "/articles", { title: "Engraving", body: "Ask us.", translations });
    const ask = (app) => speaking({ language: german }, () => answerStoreQuestion(app, "wrapped presents"));
    expect(await ask(shop.app)).toEqual([]);

    const named = await shop.app.replica({ ENCODER_DIR: encoderFolder(shop.app.env), ENCODER_LANGUAGES: "en, de" });
    expect(await languagesWithoutMeaning(named)).toBeNull();
    await encodeStaleArticles(named);
    expect(await ask(named)).toMatchObject([{ text: "We wrap gifts for free." }]);
  });
});
