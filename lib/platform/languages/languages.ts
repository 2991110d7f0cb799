import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH, type Grammar, type Language } from "@/lib/core/languages/speech";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { projectRoot } from "@/lib/platform/project-root";
import { pseudoLanguageFor } from "./pseudo";

const GRAMMARS = "core/languages/grammar";

function readJson(folder: string, code: string): unknown {
  const file = join(projectRoot, "lib", folder, `${code}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

function load(code: string): Language {
  const files = new Map<string, Record<string, string>>();
  return {
    code,
    grammar: readJson(GRAMMARS, code) as Grammar,
    entries(folder) {
      if (!files.has(folder)) files.set(folder, readJson(folder, code) as Record<string, string>);
      return files.get(folder) ?? {};
    },
  };
}

/** One for each file of grammar, English first. No code names any other. */
export function allLanguages(): readonly Language[] {
  return oncePerProcess("languages", () => {
    const codes = readdirSync(join(projectRoot, "lib", GRAMMARS)).map((name) => name.replace(/\.json$/, ""));
    return [ENGLISH, ...codes.filter((code) => code !== ENGLISH.code).map(load)];
  });
}

/** By its code, or by a tag such as "pt-BR". */
export function findLanguage(tag: string): Language | undefined {
  const [wanted] = tag.toLowerCase().split("-");
  return pseudoLanguageFor(tag) ?? allLanguages().find(({ code }) => code === wanted);
}
