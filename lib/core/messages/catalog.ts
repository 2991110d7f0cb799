import { IntlMessageFormat } from "intl-messageformat";
import { speech } from "@/lib/core/languages/speech";
import type { Wording, WordingRef } from "@/lib/core/vocabulary/wordings";

export type MessageValues = Record<string, string | number | boolean | Date | null | undefined>;

/** Gives the words of a message, in the language being spoken. It throws if the message names a value that is not given. */
export type Translate<Id extends string> = (id: Id, values?: MessageValues) => string;

/** Messages are plain text, in which "<" is a character like any other. It throws a SyntaxError for one that is not ICU. */
export function compileMessage(source: string, locale: string): IntlMessageFormat {
  return new IntlMessageFormat(source, locale, undefined, { ignoreTag: true });
}

const compiled = new Map<string, IntlMessageFormat>();

function format(source: string, values?: MessageValues): string {
  const { locale } = speech();
  const key = `${locale} ${source}`;
  const message = compiled.get(key) ?? compileMessage(source, locale);
  compiled.set(key, message);
  return String(message.format(values));
}

export function wordingKey({ language, folder, id }: Omit<WordingRef, "version">): string {
  return `${language} ${folder} ${id}`;
}

export function indexWordings(wordings: readonly Wording[]): ReadonlyMap<string, Wording> {
  return new Map(wordings.map((wording) => [wordingKey(wording), wording]));
}

/** What `say` makes of the owner's wording in the language being spoken, if there is one. Its use is noted. */
export function inOwnWords(folder: string, id: string, say: (text: string) => string): string | undefined {
  const { language, wordings, wordingsUsed } = speech();
  const wording = wordings?.size ? wordings.get(wordingKey({ language: language.code, folder, id })) : undefined;
  if (!wording) return undefined;
  try {
    const said = say(wording.text);
    wordingsUsed?.add(wording);
    return said;
  } catch {
    // It may name a value in a case for which the original has no need of it, and so is given none.
    return undefined;
  }
}

/** A folder's messages in the language being spoken, with the owner's wordings laid over them: what a browser is sent. */
export function messagesIn(folder: string): Record<string, string> {
  const { language, wordings } = speech();
  const own = [...(wordings?.values() ?? [])].filter(
    (each) => each.language === language.code && each.folder === folder,
  );
  return { ...language.entries(folder), ...Object.fromEntries(own.map(({ id, text }) => [id, text])) };
}

/** `english` is the content of the `en.json` in `folder`, a path from `lib/`: ICU messages by id. Each is compiled when it is first used. */
export function catalog<Id extends string>(folder: string, english: Record<Id, string>): Translate<Id> {
  return (id, values) =>
    inOwnWords(folder, id, (text) => format(text, values)) ??
    format(speech().language.entries(folder)[id] ?? english[id], values);
}
