import { findAddresses } from "./addresses";
import { type Finding, merge, type PersonalKind } from "./finding";
import { type KnownValue, KnownValues } from "./known-values";
import { findNames } from "./names";
import { passageOf } from "./passage";
import { findByPattern, findEmails } from "./patterns";
import { type ShopWords, tokenise } from "./tokens";

export type Redactor = {
  /** Text that a person may have written. */
  redact(text: string): string;
  /** Gives parts of such a text, each without what the whole shows to be personal, though the part alone may not. */
  excerpts(text: string): (part: Pick<Finding, "start" | "end">) => string;
  /** A product's name or code, where a capital or a long number means nothing: only known values and emails go. */
  redactShopText(text: string): string;
  /** The placeholder for a value that is personal as a whole. */
  hide(kind: PersonalKind, value: string): string;
  /** From now on, removes this value too. */
  learn(known: KnownValue): void;
  /**
   * From now on, removes whatever the detectors find in this message. What is made of a message, such as
   * search words, has lost the capitals and punctuation that they go by.
   */
  learnFrom(message: string): void;
  /** What a placeholder that this redactor gave out stands for. */
  original(placeholder: string): string | null;
};

export type RedactorOptions = {
  /** Folded words of the catalogue, which are never taken for a name or a street, and the shop's languages. */
  shopWords?: ShopWords;
  /** The number in a new value's placeholder, given the next one of its kind, which is the default. */
  numberOf?: (value: string, next: number) => number;
};

/** Machine-made text, in which a run of digits is no phone number: our ids, digests and instants. */
const MACHINE_MADE = /\b[a-z]{2,12}_[\da-z]{20,23}\b|\b[\da-f]{64}\b|\b\d{4}-\d\d-\d\dT[\d:.]{8,12}Z/g;

/** A number that is taken goes on from here, beyond any that `numberOf` gives. */
const SPARE_NUMBERS = 100_000;

/** One value gets one placeholder, such as `[email 1]`, however it is spaced or capitalised. Time is linear in the text. */
export function createRedactor(
  knownValues: readonly KnownValue[] = [],
  { shopWords = new Set(), numberOf = (_, next) => next }: RedactorOptions = {},
): Redactor {
  const known = new KnownValues(shopWords);
  for (const value of knownValues) known.add(value);
  const placeholders = new Map<string, string>();
  const originals = new Map<string, string>();
  const counts = new Map<PersonalKind, number>();
  // A page of a trace repeats each title and label in many states, tool results and cards.
  const redacted = new Map<string, string>();
  const detected = new Map<string, Finding[]>();
  // One finding can be as long as its message, and is hidden again for every excerpt that touches it.
  const spellings = new Map<string, string>();

  function spellingOf(value: string): string {
    const spelling =
      spellings.get(value) ??
      tokenise(value)
        .map(({ key }) => key)
        .join("");
    spellings.set(value, spelling);
    return spelling;
  }

  function hide(kind: PersonalKind, value: string): string {
    const same = kind === "email" ? value.toLowerCase() : spellingOf(value);
    const given = placeholders.get(same);
    if (given) return given;
    const next = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, next);
    const wanted = `[${kind} ${numberOf(same, next)}]`;
    const placeholder = originals.has(wanted) ? `[${kind} ${SPARE_NUMBERS + next}]` : wanted;
    placeholders.set(same, placeholder);
    originals.set(placeholder, value);
    return placeholder;
  }

  function replace(text: string, merged: Finding[], { start: from, end: to } = { start: 0, end: text.length }): string {
    let result = "";
    let copiedTo = from;
    for (const { kind, start, end } of merged.filter(({ start, end }) => end > from && start < to)) {
      result += text.slice(copiedTo, start) + hide(kind, text.slice(start, end));
      copiedTo = end;
    }
    return result + text.slice(copiedTo, to);
  }

  function detect(text: string): Finding[] {
    const earlier = detected.get(text);
    if (earlier) return earlier;
    const written = text.replace(MACHINE_MADE, (made) => "~".repeat(made.length));
    const passage = passageOf(tokenise(written), shopWords);
    const found = [
      findEmails(text),
      findByPattern(written, shopWords),
      findAddresses(passage),
      findNames(passage),
    ].flatMap(merge);
    detected.set(text, found);
    return found;
  }

  const findIn = (text: string): Finding[] => merge([...known.find(tokenise(text)), ...detect(text)]);

  return {
    hide,
    excerpts(text) {
      const findings = findIn(text);
      return (part) => replace(text, findings, part);
    },
    learnFrom(message) {
      redacted.clear();
      for (const { kind, start, end } of detect(message))
        known.add({ kind, value: message.slice(start, end) }, { guessed: true });
    },
    learn(value) {
      redacted.clear();
      known.add(value);
    },
    original: (placeholder) => originals.get(placeholder) ?? null,
    redactShopText: (text) =>
      replace(text, merge([...known.find(tokenise(text), { byShop: true }), ...findEmails(text)])),
    redact(text) {
      const result = redacted.get(text) ?? replace(text, findIn(text));
      redacted.set(text, result);
      return result;
    },
  };
}
