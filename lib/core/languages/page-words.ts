import type { PageWords } from "@/lib/core/contracts/chat";
import { messagesIn } from "@/lib/core/messages/catalog";
import { ENGLISH, IN_ENGLISH, type Speech, speech } from "./speech";

/** All that a page's script says. The rest of a page is worded by the server. */
const SAID_BY_SCRIPTS = ["core/messages/chat", "core/messages/errors"];

/** What a browser needs of the speech being spoken. */
export function pageWords(): PageWords {
  const { locale, language } = speech();
  const messages = Object.fromEntries(SAID_BY_SCRIPTS.map((folder) => [folder, messagesIn(folder)]));
  return { locale, language: language.code, messages };
}

/** A browser reads nothing that is typed, so it has no use for the language's own grammar. */
export function speechOfPage({ locale, language, messages }: PageWords): Speech {
  return {
    ...IN_ENGLISH,
    locale,
    language: { ...ENGLISH, code: language, entries: (folder) => messages[folder] ?? {} },
  };
}

/** For a `lang` attribute. English names no region unless a buyer has, so that a screen reader keeps its own accent. */
export function langOf(locale: string): string {
  return locale === IN_ENGLISH.locale ? ENGLISH.code : locale;
}
