import { findPhoneNumbersInText } from "libphonenumber-js";
import { fromLists, isOn, WORD_END, WORD_START } from "./lists";
import { hasCapitals, isListedName, isPerson, isProseWord } from "./name-words";

export type Span = { start: number; end: number };

/** The text with commas in place of the span, so that positions hold and what stood on either side stays apart. */
export function blank(text: string, span: Span | null): string {
  return span ? text.slice(0, span.start) + ",".repeat(span.end - span.start) + text.slice(span.end) : text;
}

const LOCAL = String.raw`\p{L}\p{M}\p{N}_%+&'’.-`;
/** It starts only where its run of characters does, so that no address is ever taken from its middle. */
const EMAIL = new RegExp(
  String.raw`(?<![${LOCAL}])['’.-]{0,3}(?<email>[\p{L}\p{N}_][${LOCAL}]{0,63}[@＠][\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{2,63}){1,8})`,
  "du",
);

/** The first email address. A phone's curly apostrophe is read as the straight one that was meant. */
export function findEmail(text: string): (Span & { email: string }) | null {
  const [start, end] = EMAIL.exec(text)?.indices?.groups?.email ?? [];
  if (start === undefined || end === undefined) return null;
  return { email: text.slice(start, end).replaceAll("’", "'").replace("＠", "@"), start, end };
}

/** North American, or with a trunk zero and too long for a postcode. */
const NATIONAL =
  /(?<![\w#/-])(?<phone>(?:1[ .-])?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}|(?!\d{5}-\d{4}\b)\(?0\d{1,4}\)?(?:[ .-]?\d{2,4}){2,4})(?![\w-])/dg;
const LEAST_DIGITS = 10;

const NAME = String.raw`\p{L}[\p{L}\p{M}'-]{0,40}(?:(?:(?<=\b\p{L})\.)? \p{L}[\p{L}\p{M}'-]{0,40}){0,4}`;

const patterns = fromLists(({ own, either }) => ({
  labelled: new RegExp(
    String.raw`${WORD_START}${either.phoneLabels}${WORD_END}[\p{L}' .:]{0,12}(?<phone>\+?\(?\d[\d ().-]{5,18}\d)(?!/\d)`,
    "diu",
  ),
  local: new RegExp(String.raw`(?<![\w#/(-])(?<phone>${own.phones})(?![\w-])`, "du"),
  named: new RegExp(`${WORD_START}(?:(?<label>${either.nameLabels})|${either.nameHints}) +(?<words>${NAME})`, "dgiu"),
  labels: new RegExp(WORD_START + either.labels, "giu"),
}));

export function findPhone(text: string): (Span & { phone: string }) | null {
  const [dialled] = text.includes("+") ? findPhoneNumbersInText(text) : [];
  const match =
    patterns().labelled.exec(text) ??
    [...text.matchAll(NATIONAL)].find(([all]) => all.replace(/\D/g, "").length >= LEAST_DIGITS) ??
    patterns().local.exec(text);
  const [start, end] = dialled ? [dialled.startsAt, dialled.endsAt] : (match?.indices?.groups?.phone ?? []);
  return start === undefined || end === undefined ? null : { phone: text.slice(start, end), start, end };
}

/** A name that is introduced as one. "I'm" also opens "I'm moving house", so what follows it must look the part. */
export function findNamed(text: string): (Span & { name: string }) | null {
  for (const match of text.matchAll(patterns().named)) {
    const words = match.groups?.words?.split(" ") ?? [];
    const stop = words.findIndex((word) => isProseWord(word) || isOn("afterName", word));
    const name = words.slice(0, stop < 0 ? undefined : stop).join(" ");
    const isMeant = match.groups?.label || (isPerson(name) && (hasCapitals(name) || isListedName(words[0] ?? "")));
    const from = match.indices?.groups?.words?.[0] ?? 0;
    if (name && isMeant) return { name, start: match.index, end: from + name.length };
  }
  return null;
}

/** What introduces a field, and says nothing of its own. */
export const labels = (): RegExp => patterns().labels;
