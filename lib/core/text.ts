import { ENGLISH, perLocale, speech } from "./languages/speech";

/** PostgreSQL stores neither NUL nor half a surrogate pair. Applied once, at the edge, before any digest. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** `storable` over every key and string of a parsed JSON value. */
export function storableJson(value: unknown): unknown {
  if (typeof value === "string") return storable(value);
  if (Array.isArray(value)) return value.map(storableJson);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [storable(key), storableJson(each)]));
}

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** At most `max` UTF-16 units, the ellipsis included, and never cut inside a character. */
export function truncate(text: string, max: number): string {
  if (text.length <= max) return text;
  const cut = graphemes.segment(text).containing(max - 1)?.index ?? 0;
  return `${text.slice(0, cut).trimEnd()}…`;
}

/** All but the characters that stand for a whole word or phrase, which decompose into as many as 18. */
const DECOMPOSED = /[^\u3200-\u321e\u327c\u3300-\u3357\u33ae\u33af\ufdfa\ufdfb]+/g;
const MARKS = /\p{M}+/gu;

/**
 * Lower case without accents, for comparing what people type with what the shop wrote. It is at most four times as
 * long. Marks are dropped before normalising too, which would sort a run of them in quadratic time.
 */
export function fold(text: string): string {
  return text
    .replace(MARKS, "")
    .replace(DECOMPOSED, (run) => run.normalize("NFKD"))
    .replace(MARKS, "")
    .replace(/[’‘`]/g, "'")
    .toLowerCase();
}

/** `fold` leaves these letters, since stored keys are made with it. Word lists and dictionaries spell them out. */
export function speltOut(folded: string): string {
  return folded.replaceAll("ß", "ss").replaceAll("œ", "oe");
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+(?:['.][\p{L}\p{N}]+)*/gu) ?? [];
}

const lists = perLocale((spoken) => {
  // Our English has no comma before "and".
  const locale = new Intl.Locale(spoken).language === ENGLISH.code ? "en-GB" : spoken;
  return {
    and: new Intl.ListFormat(locale, { type: "conjunction" }),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
    commas: new Intl.ListFormat(locale, { type: "conjunction", style: "narrow" }),
  };
});

export function listOf(items: readonly string[], joiner: keyof ReturnType<typeof lists> = "and"): string {
  return lists()[joiner].format(items);
}

/** A label, for the middle of a sentence. */
export function inSentence(label: string): string {
  return speech().language.grammar.capitalNouns ? label : label.toLowerCase();
}

/** English, for staff. A buyer's message has a `plural`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** Whether an address that another system gave is safe to link to. */
export function isWebAddress(url: string | null | undefined): url is string {
  return /^https?:\/\/\S+$/i.test(url ?? "");
}

/** A code as a label: "track_order" and "trackOrder" read "Track order". */
export function inWords(code: string): string {
  const words = code.replace(/[_.]|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Joins those that there are. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
