import type { Wording } from "@/lib/core/vocabulary/wordings";
import ENGLISH_GRAMMAR from "./grammar/en.json" with { type: "json" };

/** What is true of a language as a whole. docs/languages.md describes each field. */
export type Grammar = Omit<typeof ENGLISH_GRAMMAR, "dictionary"> & { dictionary: string | null };

export type Language = {
  /** As its files are named: "pt". */
  code: string;
  grammar: Grammar;
  /** The entries of its file in a folder of `lib/`, by id. None where it has no such file. */
  entries(folder: string): Readonly<Record<string, string>>;
};

/** How a buyer is being read and answered. */
export type Speech = {
  language: Language;
  /** A BCP 47 tag in that language, for money, dates, lists and plurals. */
  locale: string;
  /** What the shop's products are written in. Both they and a buyer's words for them are stemmed in it. */
  catalogLanguage: Language;
  /** The owner's own words, which are said in place of the language's. `indexWordings` makes it. */
  wordings?: ReadonlyMap<string, Wording>;
  /** Collects those that were said. */
  wordingsUsed?: Set<Wording>;
};

/** Its messages and words are imported by the code that uses them, since they give the types. */
export const ENGLISH: Language = { code: "en", grammar: ENGLISH_GRAMMAR, entries: () => ({}) };

export const IN_ENGLISH: Speech = {
  language: ENGLISH,
  locale: ENGLISH_GRAMMAR.locale,
  catalogLanguage: ENGLISH,
  wordings: new Map(),
};

/** On `globalThis`, since Next evaluates a module more than once. */
const holder = globalThis as { throughlineSpeech?: () => Speech | undefined };

/** A server keeps one speech for each piece of work under way. */
export function findSpeechBy(find: () => Speech | undefined): void {
  holder.throughlineSpeech = find;
}

/** English, except inside `speaking`. So never keep a message, a word list's answer or a format in a module's constant. */
export function speech(): Speech {
  return holder.throughlineSpeech?.() ?? IN_ENGLISH;
}

/** What is made from a language's files, once for each language. */
export function perLanguage<T>(make: (language: Language) => T): (language?: Language) => T {
  const made = new Map<string, T>();
  return (language = speech().language) => {
    if (!made.has(language.code)) made.set(language.code, make(language));
    return made.get(language.code) as T;
  };
}

/** The same for what is made from a locale, such as a format. */
export function perLocale<T>(make: (locale: string) => T): () => T {
  const made = new Map<string, T>();
  return () => {
    const { locale } = speech();
    if (!made.has(locale)) made.set(locale, make(locale));
    return made.get(locale) as T;
  };
}

/** Some words in another speech than the one under way. `say` must not wait for anything. */
export function saidIn<T>(changes: Partial<Speech>, say: () => T): T {
  const [find, other] = [holder.throughlineSpeech, { ...speech(), ...changes }];
  holder.throughlineSpeech = () => other;
  try {
    return say();
  } finally {
    holder.throughlineSpeech = find;
  }
}

/** How staff are addressed, and how all that is stored for any reader is written: in English, with no owner's wording. */
export const FOR_STAFF = { language: ENGLISH, locale: IN_ENGLISH.locale, wordings: IN_ENGLISH.wordings };

export function inEnglish<T>(say: () => T): T {
  return saidIn(FOR_STAFF, say);
}

/** Whether `inEnglish` would change nothing. */
export function isPlainEnglish(): boolean {
  const { locale, wordings } = speech();
  return locale === FOR_STAFF.locale && !wordings?.size;
}

/** For stored text, which is English where it is one of our own `phrases` and may otherwise be anyone's words. */
export function retold(stored: string, phrases: readonly (() => string)[]): string {
  return phrases.find((say) => inEnglish(say) === stored)?.() ?? stored;
}
