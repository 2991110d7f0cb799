import { readFileSync } from "node:fs";
import { join } from "node:path";
import { perLanguage } from "@/lib/core/languages/speech";
import { projectRoot } from "@/lib/platform/project-root";

/** What a set of weights tags with, in the order of its outputs, and what it was made from. */
export type Tags = { version: string; labels: string[]; roles: string[] };

/** A grammar names the `parser` that reads its language. */
export function weightsFolder(parser: string): string {
  return join(projectRoot, "lib/understanding/parse/weights", parser);
}

export const tagsOf = perLanguage(
  ({ grammar }): Tags => JSON.parse(readFileSync(join(weightsFolder(grammar.parser), "tags.json"), "utf8")),
);

/** Whether each parser's base model tells words apart by their accents and capitals. */
export const READS_AS_TYPED: Record<string, boolean> = { english: false, multilingual: true };
