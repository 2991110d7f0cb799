import { ENGLISH, type Language, perLanguage, speech } from "@/lib/core/languages/speech";
import { sourceOf } from "@/lib/core/languages/word-lists";
import { fold, speltOut } from "@/lib/core/text";
import { WORDS } from "./words";

// English's lists are read beside those of the buyer's language, since they know the streets of many countries, and a
// buyer may send a parcel to any of them. They are matched as typed: "Mỹ" and "Tô" are names, not "my" and "to".

export type List = keyof typeof WORDS;
type Sources = Record<List, string>;

export const WORD_START = String.raw`(?<![\p{L}\p{N}_])`;
export const WORD_END = String.raw`(?![\p{L}\p{N}_])`;

/** Whether the word is on this list of the buyer's language, if that is not English. */
export function isOwn(list: List, typed: string): boolean {
  return speech().language.code !== ENGLISH.code && WORDS[list].has(speltOut(fold(typed)));
}

export function isOn(list: List, typed: string): boolean {
  return WORDS[list].has(typed.toLowerCase(), ENGLISH) || isOwn(list, typed);
}

const ACCENTED = Array.from({ length: 0x180 - 0xdf }, (_, at) => String.fromCharCode(0xdf + at));

/** The pattern, with each plain letter standing for its accented ones too. Escapes and classes stay as they are. */
function withAccents(source: string): string {
  return source.replace(/\\p\{\w+\}|\\.|\[[^\]]*\]|ss|[a-z]/g, (part) => {
    const others = ACCENTED.filter((letter) => speltOut(fold(letter)) === part).join("");
    if (others === "") return part;
    return part.length > 1 ? `(?:${part}|${others})` : `[${part}${others}]`;
  });
}

function eachList(source: (list: List) => string): Sources {
  return Object.fromEntries(Object.keys(WORDS).map((list) => [list, source(list as List)])) as Sources;
}

const NOTHING = "(?:(?!))";

type Lists = { english: Sources; own: Sources; either: Sources };

const listsIn = perLanguage((language: Language): Lists => {
  const english = eachList((list) => sourceOf(WORDS[list], ENGLISH));
  if (language.code === ENGLISH.code) return { english, own: eachList(() => NOTHING), either: english };
  const own = eachList((list) => withAccents(sourceOf(WORDS[list], language)));
  return { english, own, either: eachList((list) => `(?:${own[list]}|${english[list]})`) };
});

/** Patterns made from the lists, once for each language, and given for the one that is being read. */
export function fromLists<T>(make: (lists: Lists) => T): () => T {
  return perLanguage((language) => make(listsIn(language)));
}
