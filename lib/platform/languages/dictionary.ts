import { createRequire } from "node:module";
import { join } from "node:path";
import { type Language, perLanguage } from "@/lib/core/languages/speech";
import { fold, speltOut } from "@/lib/core/text";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { projectRoot } from "@/lib/platform/project-root";
import { lexicon } from "@/lib/platform/redaction/lexicon";

/** A language's words, as `fold` and `speltOut` give them. */
export type Dictionary = {
  /** The ten thousand or so commonest. */
  common: ReadonlySet<string>;
  /** Those of `common` among which there is hardly a name. */
  commonest: ReadonlySet<string>;
  words: ReadonlySet<string>;
  /** Given names and surnames of its countries. Some are words as well. */
  names: ReadonlySet<string>;
};

const COMMON = 10_000;
const COMMONEST = 2500;

/** A grammar names one of zxcvbn-ts's language packages, whose lists have the commonest first. */
function load({ grammar: { dictionary } }: Language): Dictionary {
  if (dictionary === null) {
    const { common, english } = lexicon();
    return { common, commonest: common, words: english, names: new Set() };
  }
  const require = createRequire(join(projectRoot, "package.json"));
  const lists: Record<string, string[]> = require(dictionary).dictionary;
  const list = (...kinds: string[]): string[] =>
    Object.entries(lists).flatMap(([name, words]) =>
      kinds.some((kind) => name.startsWith(kind)) ? words.map((word) => speltOut(fold(word))) : [],
    );
  const spoken = list("commonWords");
  const closed = list("cardinal", "ordinal", "days", "months", "seasons", "time", "rainbow", "directions", "size");
  return {
    common: new Set([...spoken.slice(0, COMMON), ...closed]),
    commonest: new Set(spoken.slice(0, COMMONEST)),
    words: new Set([...spoken, ...closed, ...list("wikipedia")]),
    names: new Set(list("firstnames", "lastnames")),
  };
}

export const dictionaryOf = perLanguage((language) =>
  oncePerProcess(`dictionary:${language.code}`, () => load(language)),
);
