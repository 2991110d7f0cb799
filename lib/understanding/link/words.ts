import { perLanguage, speech } from "@/lib/core/languages/speech";
import { elidedWords, stem } from "@/lib/core/languages/stem";
import { inEitherLanguage, type WordList } from "@/lib/core/languages/word-lists";
import { fold, speltOut } from "@/lib/core/text";
import { partsOf } from "@/lib/platform/languages/compounds";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { WORDS } from "@/lib/understanding/words";

/** A word, a number, an email address or one mark of punctuation, with where it stands in its message. */
export type Word = {
  typed: string;
  start: number;
  end: number;
  /** In lower case, without accents. It has an apostrophe only at the end of an elided word, as in "l'". */
  key: string;
  stem: string;
};

const WORD_CHARACTERS = 40;

const EMAIL = /[\p{L}\p{N}._%+'’-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,8}/u;

const patternBy = perLanguage(() =>
  perLanguage(
    ({ grammar }) =>
      new RegExp(
        [
          EMAIL.source,
          ...[elidedWords()?.source ?? []].flat(),
          // "500ml" and "x3" are each two words, as they would be with a space.
          String.raw`\d+(?:[.,]\d+)*(?!(?:${grammar.ordinalEndings.replaceAll(" ", "|")})(?!\p{L}))(?=\p{L}{0,8}(?![\p{L}\p{N}]))`,
          String.raw`x(?=\d+(?![\p{L}\p{N}]))`,
          String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’]\p{L}+)*`,
          // A hyphen inside a word only parts it.
          String.raw`(?<![\p{L}\p{N}])-|-(?![\p{L}\p{N}])|(?<=\d)-(?=\d)`,
          String.raw`[.?!]+|[\n,:;&+#()$€£¥₹%/<>=]|\p{Extended_Pictographic}`,
        ].join("|"),
        "giu",
      ),
  ),
);

export function wordOf(typed: string, start = 0): Word {
  const folded = speltOut(fold(typed.slice(0, WORD_CHARACTERS))).slice(0, WORD_CHARACTERS);
  const key = folded.replace(elidedWords() ? /'(?!$)/g : /'/g, "").toWellFormed();
  return { typed, start, end: start + typed.length, key, stem: stem(key) };
}

/** How both a message and the catalogue's names are cut up, so that the two always agree. */
export function splitWords(text: string): Word[] {
  return Array.from(text.matchAll(patternBy(speech().catalogLanguage)()), (found) => wordOf(found[0], found.index));
}

export function isPunctuation({ key }: Word): boolean {
  return !/^[\p{L}\p{N}]/u.test(key);
}

/** Unlike a word that only joins those of a name. */
export function isContent(word: Word): boolean {
  return !isPunctuation(word) && !inEitherLanguage(WORDS.functionWords, word.key);
}

/** Such a word is never taken for a slip, so that a buyer who wants a boat is not sold boots. */
export function isRealWord({ key, typed }: Word): boolean {
  return dictionaryOf().words.has(key) || WORDS.chatWords.has(key) || /['’]/.test(typed);
}

/** A compound as the words that it is made of, side by side in its place. */
export function inParts(word: Word, parts = partsOf(word.key)): Word[] {
  if (parts.length === 1) return [word];
  const startOf = (at: number): number => Math.min(word.end, word.start + parts.slice(0, at).join("").length);
  return parts.map((part, at) => ({ ...wordOf(part, startOf(at)), end: parts[at + 1] ? startOf(at + 1) : word.end }));
}

export function stemsIn(text: string): string[] {
  return splitWords(text)
    .flatMap((word) => inParts(word))
    .filter(isContent)
    .map((word) => word.stem);
}

/** The part of the message from the first of these words to the last, as it was typed. */
export function typedAs(text: string, words: readonly Word[]): string {
  return text.slice(words[0]?.start ?? 0, words.at(-1)?.end ?? 0);
}

/** Unlike a word of asking, pointing or courtesy, it may tell something about a product. */
export function isTelling(word: Word): boolean {
  return isContent(word) && !WORDS.plain.has(word.key);
}

/** A list has a word with its accents only where they tell it from another: "Größe" from "große". */
export function is(word: Word | undefined, ...lists: WordList[]): boolean {
  return word !== undefined && lists.some((list) => list.has(word.key) || list.has(word.typed.toLowerCase()));
}

/** The same, where a list need not have every inflection. */
export function isAmong(word: Word, list: WordList): boolean {
  return is(word, list) || list.has(word.stem);
}

/** Whether any of the words is in one of the lists. */
export function says(words: readonly Word[], ...lists: WordList[]): boolean {
  return words.some((word) => is(word, ...lists));
}

export function isPlural(word: Word): boolean {
  return word.key !== word.stem && is(word, WORDS.plural);
}

/** Where the word for the thing stands in a name. */
export function nounOf<Each extends Word>(name: readonly Each[]): Each | undefined {
  return name.at(speech().language.grammar.headFirst ? 0 : -1);
}
