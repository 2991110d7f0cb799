import { numberWords } from "./languages/numbers";
import { perLanguage, speech } from "./languages/speech";
import { stem, withoutElisions } from "./languages/stem";
import { inEitherLanguage, type WordList } from "./languages/word-lists";
import { WORDS } from "./languages/words";
import { fold, speltOut, wordsOf } from "./text";

/** One size, in all the ways that buyers and shops spell it. The first is its letters. */
type Size = { spellings: string[]; stems: string[] };

const sizesBy = perLanguage((catalog) =>
  perLanguage((language): Size[] =>
    language.grammar.sizes.map((row, at) => {
      const spellings = [...new Set(fold(`${row}, ${catalog.grammar.sizes[at]}`).split(", "))];
      return { spellings, stems: spellings.map((each) => stemsOf(each).join(" ")) };
    }),
  ),
);

/** The smallest first. */
function sizes(): Size[] {
  return sizesBy(speech().catalogLanguage)();
}

export function sizeCalled(stems: string): Size | undefined {
  return sizes().find((size) => size.stems.includes(stems));
}

/** "154cm" and "154 cm" give the same stems, and so do "Mugs" and "mug". */
export function stemsOf(text: string): string[] {
  return wordsOf(
    withoutElisions(text)
      .replace(/(?<=\d),(?=\d\d?(?!\d))/g, ".")
      .replace(/(\d)(?=(?:[cm]?[ml]|k?g|oz|lbs?|ft|w|v|ah|mah|litres?|liters?)\b)/gi, "$1 "),
  ).map(stem);
}

function optionKey(value: string): string {
  const phrase = stemsOf(value).join(" ");
  return sizeCalled(phrase)?.stems[0] ?? phrase;
}

export function isSize(value: string): boolean {
  return sizeCalled(optionKey(value)) !== undefined;
}

function isOptionName(list: WordList, name: string): boolean {
  return inEitherLanguage(list, speltOut(fold(name)));
}

/** Shops name these two options in many ways. */
export function kindOfOption(name: string): "colour" | "size" | undefined {
  return isOptionName(WORDS.colourOption, name) ? "colour" : isOptionName(WORDS.sizeOption, name) ? "size" : undefined;
}

/** 1 for a word that asks for more size, -1 for less, and otherwise 0. */
export function sizeDirection(word: string): number {
  const key = speltOut(fold(word));
  return Number(WORDS.larger.has(key)) - Number(WORDS.smaller.has(key));
}

/** Each unit in the smallest of its kind. */
const UNITS = new Map<string, [scale: number, base: string]>([
  ["mm", [1, "mm"]],
  ["cm", [10, "mm"]],
  ["m", [1000, "mm"]],
  ["g", [1, "g"]],
  ["kg", [1000, "g"]],
  ["ml", [1, "ml"]],
  ["cl", [10, "ml"]],
  ["l", [1000, "ml"]],
  ["oz", [1, "oz"]],
  ["lb", [16, "oz"]],
  ["pound", [16, "oz"]],
]);

/** One spelling for a measure: "0.5 L", "500ml" and "half litre" are all "500 ml", and "litre" alone is one litre. */
function measureOf(value: string): string | undefined {
  const [, digits, count = "", word = ""] =
    /^(?:(\d+(?:[.,]\d+)?) ?|([a-z]+(?: [a-z]{1,2})?) )?([a-z]+)$/.exec(fold(value.trim())) ?? [];
  const [scale, base] = UNITS.get(stem(word)) ?? [];
  const spelt = WORDS.half.has(count.split(" ")[0] ?? "") ? 0.5 : numberWords().values.get(count);
  const amount = digits
    ? Number(digits.replace(/,(?=\d{3})/, "").replace(",", "."))
    : count
      ? spelt
      : word.length >= 3
        ? 1
        : undefined;
  return scale && amount !== undefined ? `${Math.round(scale * amount * 100) / 100} ${base}` : undefined;
}

function magnitudeOf(value: string): number {
  const place = sizes().findIndex(({ stems }) => stems[0] === optionKey(value));
  return place >= 0 ? place : Number(/\d+(?:\.\d+)?/.exec(measureOf(value) ?? value)?.[0]);
}

/** The smallest first, or none if they are not all sizes or measures. */
export function bySize(values: readonly string[]): string[] {
  if (values.some((value) => Number.isNaN(magnitudeOf(value)))) return [];
  return values.toSorted((one, other) => magnitudeOf(one) - magnitudeOf(other));
}

/** The values that a criterion names: the exact one, or else those that hold its words, as "Navy Blue" holds "blue". */
export function valuesNamed(values: readonly string[], criterion: string): string[] {
  const key = optionKey(criterion);
  const exact = values.filter((value) => value === criterion);
  if (exact.length > 0) return exact;
  const measure = measureOf(criterion);
  const same = values.filter((value) => (measure ? measureOf(value) === measure : optionKey(value) === key));
  if (same.length > 0) return same;
  // "Small (45 cm)" is small, but "X-Large" is not large and "5 L" is no size L.
  const spellings = measure ? undefined : sizeCalled(key)?.stems;
  // "Dunkelblau" is blue.
  const lead = speech().catalogLanguage.grammar.compounds && /^\p{L}{3}/u.test(key) ? "" : " ";
  return values.filter((value) =>
    spellings
      ? spellings.some((each) => `${optionKey(value)} `.startsWith(`${each} `))
      : ` ${optionKey(value)} `.includes(`${lead}${key} `),
  );
}

/** Whether every word of `words` is in `name`. */
export function isNamedBy(name: string, words: string): boolean {
  const known = stemsOf(name);
  return stemsOf(words).every((each) => known.includes(each));
}

/** The one candidate that shares the most words with what was typed. None where nothing is shared, or two tie. */
export function bestMatch<T>(
  candidates: T[],
  wordsFor: (candidate: T) => readonly string[],
  typed: string,
): T | undefined {
  const said = new Set(stemsOf(typed));
  const [best, second] = candidates
    .map((candidate) => ({
      candidate,
      shared: [...new Set(wordsFor(candidate).map(stem))].filter((each) => said.has(each)).length,
    }))
    .sort((a, b) => b.shared - a.shared);
  return best && best.shared > (second?.shared ?? 0) ? best.candidate : undefined;
}
