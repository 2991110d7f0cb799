import { IntlMessageFormat } from "intl-messageformat";
import { speech } from "@/lib/core/languages/speech";

export type MessageValues = Record<string, string | number | boolean | Date | null | undefined>;

/** Gives the words of a message, in the language being spoken. It throws if the message names a value that is not given. */
export type Translate<Id extends string> = (id: Id, values?: MessageValues) => string;

/** `english` is the content of the `en.json` in `folder`, a path from `lib/`: ICU messages by id. Each is compiled when it is first used. */
export function catalog<Id extends string>(folder: string, english: Record<Id, string>): Translate<Id> {
  const compiled = new Map<string, IntlMessageFormat>();
  return (id, values) => {
    const { language, locale } = speech();
    const key = `${locale} ${id}`;
    let message = compiled.get(key);
    if (!message) {
      // Messages are plain text, in which "<" is a character like any other.
      message = new IntlMessageFormat(language.entries(folder)[id] ?? english[id], locale, undefined, {
        ignoreTag: true,
      });
      compiled.set(key, message);
    }
    return String(message.format(values));
  };
}
