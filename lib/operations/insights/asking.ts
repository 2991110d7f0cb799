import { truncate } from "@/lib/core/text";
import { PLACEHOLDER } from "@/lib/understanding/buyer-redactor";
import { isTelling, splitWords } from "@/lib/understanding/link/words";
import { WORDS } from "./words";

/** The encoder reads no further than about this. */
const ASKING_CHARACTERS = 300;

export function hasPlaceholder(text: string): boolean {
  return text.search(PLACEHOLDER) >= 0;
}

/** The words of a redacted text that say what it is about. */
export function tellingWords(text: string): string[] {
  return splitWords(text.replace(PLACEHOLDER, " "))
    .filter((word) => isTelling(word) && !WORDS.frame.has(word.key))
    .map(({ key }) => key);
}

export function onlyAsksForAPerson(text: string): boolean {
  return tellingWords(text).every((word) => WORDS.forAPerson.has(word) || WORDS.forContact.has(word));
}

function withoutIntroductions(sentence: string): string {
  return sentence
    .split(WORDS.beforeAClause.pattern())
    .filter((clause) => !hasPlaceholder(clause) || tellingWords(clause).some((word) => !WORDS.forContact.has(word)))
    .join("")
    .replace(/^[\s,]+/, "");
}

export function isQuestion(sentence: string): boolean {
  return sentence.endsWith("?") || WORDS.asks.has(sentence);
}

/** A redacted message without its greeting, its sender's details and, if a question stands by itself, the story round it. */
export function askingIn(redacted: string): string {
  const sentences = redacted
    .split(/(?<=[.!?])\s+|\n/)
    .map((sentence) =>
      withoutIntroductions(sentence).replace(WORDS.greeting.pattern(), "").replace(WORDS.courtesy.pattern(), "").trim(),
    )
    .filter((sentence) => tellingWords(sentence).length > 0);
  const questions = sentences.filter(isQuestion);
  return truncate((questions.length > 0 ? questions : sentences).join(" ") || redacted.trim(), ASKING_CHARACTERS);
}
