import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inLanguage } from "@/lib/commerce/catalog/language";
import { ENGLISH, type Language } from "@/lib/core/languages/speech";
import { allLanguages } from "@/lib/platform/languages/languages";
import { speaking } from "@/lib/platform/languages/speaking";
import { projectRoot } from "@/lib/platform/project-root";
import { shortHash } from "@/lib/understanding/teaching/phrase-key";
import { type Example, expandExamples, readSources } from "./expand";

export const RECIPE = join(projectRoot, "lib/understanding/training/train.py");

/** For each language that a parser learns. */
const ROUNDS: Record<string, number> = { english: 3.8, multilingual: 0.45 };
const SEED = 1;
/** So many show a change in how examples are expanded or linked, and are made in a moment. */
const SAMPLED = 1000;

/** Every parser learns English too, whose examples are the widest. */
export function languagesOf(parser: string): Language[] {
  const own = allLanguages().filter(({ code, grammar }) => grammar.parser === parser && code !== ENGLISH.code);
  return [{ ...ENGLISH, grammar: { ...ENGLISH.grammar, parser } }, ...own];
}

function examplesIn(language: Language, most = Number.POSITIVE_INFINITY): Example[] {
  return inLanguage(language, () => {
    const examples: Example[] = [];
    for (const example of expandExamples(ROUNDS[language.grammar.parser] ?? 0, SEED))
      if (examples.push(example) === most) break;
    return examples;
  });
}

/** Changes with whatever the weights are made from: the examples, the code that expands and links them, and the recipe. */
export function trainingVersion(parser: string): string {
  const languages = languagesOf(parser);
  const sources = languages.flatMap((language) => speaking({ language }, readSources));
  const texts = [...sources.map(({ text }) => text), readFileSync(RECIPE, "utf8")];
  const samples = languages.map((language) => examplesIn(language, SAMPLED));
  return `parser-${shortHash([ROUNDS[parser], texts.map((text) => text.replaceAll("\r", "")), samples])}`;
}

/** The languages take turns, so that each is learned throughout. */
export function trainingSet(parser: string): string[] {
  return languagesOf(parser)
    .map((language) => examplesIn(language))
    .flatMap((examples) => examples.map((example, at) => ({ place: at / examples.length, example })))
    .sort((one, other) => one.place - other.place)
    .map(({ example }) => JSON.stringify(example));
}
