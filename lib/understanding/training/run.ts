import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { READS_AS_TYPED, weightsFolder } from "@/lib/understanding/parse/weights";
import { languagesOf, RECIPE, trainingSet, trainingVersion } from "./training-set";

// `npm run train -- PARSER`. CONTRIBUTING.md says what PYTHON must have.
const [parser = "english"] = process.argv.slice(2);
if (!Object.hasOwn(READS_AS_TYPED, parser)) throw new Error(`Name one of: ${Object.keys(READS_AS_TYPED).join(", ")}`);
const [sources, weights] = [mkdtempSync(join(tmpdir(), "throughline-train-")), weightsFolder(parser)];
const [version, lines] = [trainingVersion(parser), trainingSet(parser)];
writeFileSync(join(sources, "examples.jsonl"), lines.join("\n"));
writeFileSync(
  join(sources, "words.json"),
  JSON.stringify(languagesOf(parser).map((language) => [...dictionaryOf(language).words])),
);
mkdirSync(weights, { recursive: true });
console.log(`Training ${version} on ${lines.length} examples`);
const { status, error } = spawnSync(process.env.PYTHON ?? "python3", [RECIPE, parser, sources, weights], {
  stdio: "inherit",
});
rmSync(sources, { recursive: true });
if (status !== 0) throw new Error("Training failed", { cause: error });
const tags = join(weights, "tags.json");
writeFileSync(tags, `${JSON.stringify({ version, ...JSON.parse(readFileSync(tags, "utf8")) }, null, 2)}\n`);
