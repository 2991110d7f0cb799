import { perLanguage, speech } from "@/lib/core/languages/speech";
import { stem } from "@/lib/core/languages/stem";
import { WORDS } from "./words";

/** Things that go by several names, or that will do for each other. The encoder is too small to know most of these. */
const alikeIn = perLanguage((language) => WORDS.alike.words(language).map((names) => names.split("+")));

export function otherNames(word: string): string[] {
  const { catalogLanguage } = speech();
  const isTheWord = (name: string): boolean =>
    catalogLanguage.grammar.longestEnding > 0
      ? stem(name) === stem(word)
      : [name, `${name}s`, `${name}es`].includes(word);
  return alikeIn(catalogLanguage)
    .filter((names) => names.some((name) => name[0] === word[0] && isTheWord(name)))
    .flatMap((names) => names.filter((name) => !isTheWord(name)));
}
