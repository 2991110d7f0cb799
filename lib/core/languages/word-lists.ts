import { ENGLISH, type Language, perLanguage, speech } from "./speech";

/**
 * The words that have one meaning for a rule, in the language being read. They are in lower case, without accents or
 * apostrophes, unless only those tell two words apart. "annul*" stands for every word that starts so, and an entry between slashes is a regular expression.
 * An empty entry matches nothing, which is how a language does without a rule.
 */
export type WordList = {
  has(key: string, language?: Language): boolean;
  words(language?: Language): readonly string[];
  /** Finds it in a text. */
  pattern(language?: Language): RegExp;
};

type Compiled = { words: string[]; has(key: string): boolean; pattern: RegExp };

const NOTHING = /(?!)/u;

export function compileWordList(entry: string): Compiled {
  const [, source, flags] = /^\/(.+)\/([a-z]*)$/s.exec(entry) ?? [];
  if (source) {
    const pattern = new RegExp(source, flags);
    return { words: [], has: (key) => key.search(pattern) >= 0, pattern };
  }
  const words = entry.split(/\s+/).filter(Boolean);
  const whole = new Set(words);
  const starts = words.flatMap((word) => (word.endsWith("*") ? word.slice(0, -1) : []));
  const sources = words.map((word) => word.replace(/[.+?()$]/g, "\\$&").replace(/\*$/, "\\p{L}*"));
  return {
    words,
    has: (key) => whole.has(key) || starts.some((start) => key.startsWith(start)),
    pattern: words[0] ? new RegExp(`(?<![\\p{L}\\p{N}])(?:${sources.join("|")})(?![\\p{L}\\p{N}])`, "iu") : NOTHING,
  };
}

/** `english` is the content of the `en.json` in `folder`, which is a path from `lib/`. */
export function wordLists<Id extends string>(folder: string, english: Record<Id, string>): Record<Id, WordList> {
  const listOf = (id: Id): WordList => {
    const compiled = perLanguage((language) =>
      compileWordList(language.code === ENGLISH.code ? english[id] : (language.entries(folder)[id] ?? "")),
    );
    return {
      has: (key, language) => compiled(language).has(key),
      words: (language) => compiled(language).words,
      pattern: (language) => compiled(language).pattern,
    };
  };
  return Object.fromEntries(Object.keys(english).map((id) => [id, listOf(id as Id)])) as Record<Id, WordList>;
}

/** For words that may be the buyer's or the catalogue's. */
export function inEitherLanguage(list: WordList, key: string): boolean {
  const { language, catalogLanguage } = speech();
  return list.has(key, language) || list.has(key, catalogLanguage);
}

/** A list as one part of a larger pattern, which says where it may begin and end. */
export function sourceOf(list: WordList, language?: Language): string {
  const words = list.words(language).map((word) => word.replace(/[.+?()$]/g, "\\$&").replace(/\*$/, "[^\\s.,;:!?]*"));
  return `(?:${words.length > 0 ? words.join("|") : list.pattern(language).source})`;
}
