import { type Language, perLanguage } from "@/lib/core/languages/speech";
import { fold, speltOut } from "@/lib/core/text";
import { allLanguages } from "@/lib/platform/languages/languages";
import type { Word } from "./own-words";
import { WORDS } from "./words";

const keyOf = (name: string): string => speltOut(fold(name));

/** What a language is called in each of those that have files. */
const namesOf = perLanguage(
  ({ code }) =>
    new Set(allLanguages().map((each) => keyOf(new Intl.DisplayNames(each.code, { type: "language" }).of(code) ?? ""))),
);

/** `isExplicit` where it says "speak" or the like. `isOwnName` where it is named as its speakers name it. */
export type Asked = { language: Language; name: Word; isExplicit: boolean; isOwnName: boolean };

/** For a message that asks for one of these languages and nothing else: "English please", "¿hablas español?". */
export function askedFor(words: Word[], served: readonly Language[]): Asked | undefined {
  const languageOf = ({ key }: Word): Language | undefined => served.find((each) => namesOf(each).has(key));
  const name = words.find(languageOf);
  const language = name && languageOf(name);
  if (!language) return undefined;
  const rest = words.filter((word) => word !== name);
  const isIn = (list: "asking" | "speaking", { key }: Word): boolean =>
    served.some((each) => WORDS[list].has(key, each));
  if (!rest.every((word) => isIn("asking", word) || isIn("speaking", word))) return undefined;
  const isExplicit = rest.some((word) => isIn("speaking", word));
  return { language, name, isExplicit, isOwnName: name.key === keyOf(language.grammar.name) };
}
