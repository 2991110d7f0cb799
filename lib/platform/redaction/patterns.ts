import { isIP } from "node:net";
import type { Language } from "@/lib/core/languages/speech";
import { cuedPatterns, numberCues } from "./cued-patterns";
import type { Finding } from "./finding";
import { digitCount, matchesOf, type Pattern } from "./pattern";
import type { ShopWords } from "./tokens";
import { languagesOf } from "./vocabulary";
import { inAny, WORDS } from "./words";

const EMAIL: Pattern = {
  kind: "email",
  pattern: /(?<![\p{L}\p{M}\p{N}._%+&'’-])[\p{L}\p{M}\p{N}._%+&'’-]+(?:[@＠]|%40)[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)*/gu,
};

const SHAPES: Pattern[] = [
  EMAIL,
  // A path or a query can hold a name, or a signature that opens an order.
  { kind: "link", pattern: /\b(?:https?:\/\/|www\.)[^\s/?#]{1,253}[/?#]\S*[^\s.,!?)"']/gi },
  { kind: "name", pattern: /(?<![\p{L}\p{N}])@[a-z_][\w.]{2,30}/giu },
  {
    kind: "iban",
    pattern: /\b[a-z]{2}\d{2}(?:[a-z\d]{11,30}|(?:[ -][a-z\d]{4})(?:[ -](?=[a-z]{0,3}\d)[a-z\d]{1,4}){2,7})\b/gi,
    accept: (value) => digitCount(value) >= 10,
  },
  { kind: "ip", pattern: /(?<![\d.])(?:\d{1,3}\.){3}\d{1,3}(?!\.?\d)/g, accept: (value) => isIP(value) === 4 },
  {
    kind: "ip",
    pattern: /(?<![\da-f])(?:[\da-f]{0,4}:){2,7}[\da-f]{0,4}(?![\da-f])/gi,
    accept: (value) => isIP(value) === 6 && /\d/.test(value),
  },
  // United States social security, British national insurance, Spanish DNI and NIE, Italian and Indian tax codes.
  {
    kind: "id",
    pattern:
      /(?<![\w-])(?:\d{3}-\d{2}-\d{4}|[A-Z]{2} ?\d{2} ?\d{2} ?\d{2} ?[A-D]|[XYZ\d]\d{7}[A-Z]|[A-Z]{6}\d{2}[A-Z]\d{2}[A-Z]\d{3}[A-Z]|[A-Z]{5}\d{4}[A-Z])(?![\w-])/gi,
  },
  // British, Canadian, Dutch and United States postcodes; post office boxes; military post.
  {
    kind: "address",
    pattern: /\b(?:[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|p\.? ?o\.? box \d{1,6})\b/gi,
  },
  { kind: "address", pattern: /\b(?:[AFD]PO )?(?!SKU)[A-Z]{2},? \d{5}(?:-\d{4})?\b/g },
];

const LONG_NUMBER =
  /(?:\+ ?)?(?:\(\d{1,5}\)[ .-]?)?\d+(?:(?:[ .\u00a0\u2010-\u2015/-]| - | ?\(\d{1,4}\) ?)\d+)*(?: ?(?:x|ext\.? ?)\d{1,6})?/g;
const DATE = /^(?:(?:19|20)\d\d([./-])[01]?\d\1[0-3]?\d|[0-3]?\d([./-])[0-3]?\d\2(?:19|20)\d\d)(?: \d\d?)?$/;
const AMOUNTS = /^\d{1,5}\.\d\d(?:(?: ?- ?| )\d{1,5}\.\d\d)?$/;
const AFTER_CURRENCY = /[$€£¥₹] ?$/;

const PREFIX = /(?:^|[^\p{L}\d])(?:#|(?<letters>[a-z]{1,3})-?)$/diu;
const LOOK_AROUND = 30;

/** Letters or a hash make a short number a reference too, unless they say that it is a phone's. */
function hasPrefix(before: string, languages: Language[]): boolean {
  const match = PREFIX.exec(before);
  if (!match) return false;
  const start = match.indices?.groups?.letters?.[0] ?? before.length - 1;
  const previous = /([a-z]+) ?$/i.exec(before.slice(0, start))?.[1]?.toLowerCase() ?? "";
  const isPhone = languages.some((language) =>
    WORDS.phoneWords.words(language).some((word) => previous.endsWith(word)),
  );
  return !isPhone && !inAny(WORDS.notPrefixes, match.groups?.letters?.toLowerCase(), languages);
}

function isReference(value: string, digits: number, before: string, languages: Language[]): boolean {
  if (!/^\d+$/.test(value)) return false;
  const isNamed = digits <= 12 && languages.some((language) => numberCues(language).reference.test(before));
  return isNamed || (digits <= 9 && hasPrefix(before, languages));
}

/** Any number of seven digits or more identifies someone, unless it is a date, a price or a reference. */
function findLongNumbers(text: string, languages: Language[]): Finding[] {
  return [...text.matchAll(LONG_NUMBER)].flatMap(({ 0: value, index: start }): Finding[] => {
    const digits = digitCount(value.replace(/[ex].*/, ""));
    if (digits < 7 || DATE.test(value) || AMOUNTS.test(value)) return [];
    const end = start + value.length;
    const [before, after] = [text.slice(Math.max(0, start - LOOK_AROUND), start), text.slice(end, end + LOOK_AROUND)];
    const isPrice = AFTER_CURRENCY.test(before) || languages.some((each) => numberCues(each).currency.test(after));
    if ((digits < 10 && isPrice) || isReference(value, digits, before, languages)) return [];
    return [{ kind: digits > 11 && !/^(?:\+|0)|\(/.test(value) ? "card" : "phone", start, end }];
  });
}

/** The text as word lists spell it, but in its own case, and with every character where it was. */
function unaccented(text: string): string {
  return text.replace(/[ªºÀ-ɏ]/g, (letter) => letter.normalize("NFKD").charAt(0)).replaceAll("’", "'");
}

export function findEmails(text: string): Finding[] {
  return matchesOf(text, EMAIL);
}

/** Everything that can be told by its shape, or by its shape and the words beside it. */
export function findByPattern(text: string, shopWords: ShopWords): Finding[] {
  const languages = languagesOf(shopWords);
  const plain = unaccented(text);
  const found = [
    ...SHAPES.flatMap((pattern) => matchesOf(text, pattern)),
    ...languages.flatMap((language) => cuedPatterns(language)).flatMap((pattern) => matchesOf(plain, pattern)),
    ...findLongNumbers(plain, languages),
  ];
  return found.filter(({ start, end }) => !shopWords.has(text.slice(start, end).toLowerCase()));
}
