import { expect, test } from "vitest";
import { INTENTS } from "@/lib/core/vocabulary/intents";
import { allLanguages } from "@/lib/platform/languages/languages";
import { tagsOf } from "@/lib/understanding/parse/weights";
import { trainingVersion } from "./training-set";

const parsers = [...new Map(allLanguages().map((language) => [language.grammar.parser, language]))];

test.each(parsers)("the %s weights were made from today's examples and recipe: if not, train", (parser, language) => {
  expect(tagsOf(language).version).toBe(trainingVersion(parser));
});

test.each(parsers)("the %s parser can give every intent", (_, language) => {
  const intents = tagsOf(language).labels.map((label) => label.split(".")[0]);
  expect(intents).toEqual(expect.arrayContaining(Object.keys(INTENTS)));
});
