import { IntlMessageFormat } from "intl-messageformat";
import { ENGLISH, type Language, perLanguage } from "@/lib/core/languages/speech";
import { englishMessages } from "./originals";

/**
 * XA is the region of pseudo-locales. `Intl` writes this one's dates, lists and countries in Greek letters, so a
 * plain letter on a page is in something that has passed through neither a message nor the locale.
 */
export const PSEUDO_LOCALE = "el-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];
const LITERAL = 0;

function literalsIn(elements: Element[]): Element[] {
  return elements.flatMap((element) => {
    if ("options" in element) return Object.values(element.options).flatMap(({ value }) => literalsIn(value));
    return element.type === LITERAL ? element : [];
  });
}

/** "Order {number}" becomes "⟦Óŕðéŕ {number}⟧". The brackets show where a sentence was put together from pieces. */
export function pseudoMessage(message: string): string {
  const parsed = new IntlMessageFormat(message, ENGLISH.code, undefined, { ignoreTag: true, captureLocation: true });
  const literals = literalsIn(parsed.getAst());
  const isText = (at: number): boolean =>
    literals.some(({ location }) => location && at >= location.start.offset && at < location.end.offset);
  return `⟦${message.replace(/[a-z]/gi, (letter, at) => (isText(at) ? ACCENTED.charAt(PLAIN.indexOf(letter)) : letter))}⟧`;
}

const pseudoMessages = perLanguage(
  () =>
    new Map(
      [...englishMessages()].map(([folder, messages]) => [
        folder,
        Object.fromEntries([...messages].map(([id, message]) => [id, pseudoMessage(message)])),
      ]),
    ),
);

/** It keeps the code and grammar of English, and so its word lists and parser. */
const PSEUDO: Language = { ...ENGLISH, entries: (folder) => pseudoMessages(ENGLISH).get(folder) ?? {} };

/** Only the browser tests switch it on. */
export function pseudoLanguageFor(tag: string | null | undefined): Language | undefined {
  return tag === PSEUDO_LOCALE && process.env.TEST_PSEUDO_LOCALE === "on" ? PSEUDO : undefined;
}
