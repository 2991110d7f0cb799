import { readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "@/lib/platform/project-root";
import { shortHash } from "@/lib/understanding/teaching/phrase-key";
import { expandExamples, readSources } from "./expand";

export const RECIPE = join(projectRoot, "lib/understanding/training/train.py");
export const WEIGHTS_FOLDER = join(projectRoot, "lib/understanding/parse/weights");

const ROUNDS = 3.8;
const SEED = 1;
/** So many show a change in how examples are expanded or linked, and are made in a moment. */
const SAMPLED = 2000;

/** Changes with whatever the weights are made from: the examples, the code that expands and links them, and the recipe. */
export function trainingVersion(): string {
  const sample: unknown[] = [];
  for (const example of expandExamples(ROUNDS, SEED)) if (sample.push(example) === SAMPLED) break;
  const texts = [...readSources().map(({ text }) => text), readFileSync(RECIPE, "utf8")];
  return `parser-${shortHash([ROUNDS, texts.map((text) => text.replaceAll("\r", "")), sample])}`;
}

export function trainingSet(): { lines: string[]; version: string } {
  return {
    lines: Array.from(expandExamples(ROUNDS, SEED), (each) => JSON.stringify(each)),
    version: trainingVersion(),
  };
}
