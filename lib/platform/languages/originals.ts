import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH, type Language } from "@/lib/core/languages/speech";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { projectRoot } from "@/lib/platform/project-root";

/** Every message in English, by folder and id. */
export function englishMessages(): ReadonlyMap<string, ReadonlyMap<string, string>> {
  return oncePerProcess("english-messages", () => {
    const inLib = (...path: string[]): string => join(projectRoot, "lib", ...path);
    const folders = [
      ...readdirSync(inLib("core/messages")).map((name) => `core/messages/${name}`),
      ...readdirSync(inLib("features")).map((name) => `features/${name}/messages`),
    ];
    return new Map(
      folders.flatMap((folder) => {
        const file = inLib(folder, `${ENGLISH.code}.json`);
        if (!existsSync(file)) return [];
        return [[folder, new Map(Object.entries<string>(JSON.parse(readFileSync(file, "utf8"))))]];
      }),
    );
  });
}

/** What is said where the owner has no wording. */
export function originalOf(language: Language, folder: string, id: string): string | undefined {
  const english = englishMessages().get(folder)?.get(id);
  return english === undefined ? undefined : (language.entries(folder)[id] ?? english);
}
