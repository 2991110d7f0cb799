import type { Language } from "@/lib/core/languages/speech";
import { formatMoney } from "@/lib/core/money";
import { truncate } from "@/lib/core/text";
import type { CriteriaTally } from "@/lib/core/vocabulary/gaps";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { lexicon } from "@/lib/platform/redaction/lexicon";
import { isEveryday } from "@/lib/platform/redaction/vocabulary";
import { PLACEHOLDER } from "@/lib/understanding/buyer-redactor";
import { isRealWord, splitWords } from "@/lib/understanding/link/words";
import { hasPlaceholder, isQuestion } from "./asking";

const TOPIC_CHARACTERS = 100;
const SHORT_CHARACTERS = 50;

/** Redaction goes by context and spares order numbers. A topic also loses any long number, and any word that is only a name. */
export function withoutIdentifiers(asking: string, languages: readonly Language[]): string {
  const { names, public: known } = lexicon();
  const isAName = (key: string): boolean =>
    Object.hasOwn(names, capitalised(key)) || languages.some((language) => dictionaryOf(language).names.has(key));
  return splitWords(asking)
    .filter((word) => isAName(word.key) && !isRealWord(word) && !known.has(word.key))
    .filter(({ key }) => !isEveryday(key, languages, "common"))
    .reduceRight((text, { start, end }) => `${text.slice(0, start)}…${text.slice(end)}`, asking)
    .replace(/(?<![\p{Sc}\w])#?[\w-]*\d{4}[\w-]*/gu, "…");
}

/** The fewer, the better it reads and the less it can tell of its writer. A word that no dictionary has may be a name. */
function faultsOf(asking: string, languages: readonly Language[]): number {
  const words = splitWords(asking).filter(({ key }) => /^[\p{L}\p{N}]/u.test(key));
  const faults = [
    [hasPlaceholder(asking) || withoutIdentifiers(asking, languages) !== asking, 8],
    [words.some((word) => !isRealWord(word) && word.key.length > 1), 3],
    [asking.length > SHORT_CHARACTERS, asking.length / SHORT_CHARACTERS],
    [words.some(({ key }) => key === "my"), 1],
    [!isQuestion(asking), 1],
  ] as const;
  return faults.reduce((total, [has, weight]) => total + (has ? weight : 0), 0);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Not even a placeholder stays. */
function impersonal(text: string): string {
  return truncate(text.replace(PLACEHOLDER, "…").replace(/\s+/g, " ").trim(), TOPIC_CHARACTERS);
}

/** The best of these redacted questions, which come with the most typical first, as a tidy sentence. */
export function topicOfQuestions(askings: readonly string[], languages: readonly Language[] = []): string {
  const [best = ""] = askings.toSorted((one, other) => faultsOf(one, languages) - faultsOf(other, languages));
  const calm = /\p{Ll}/u.test(best) ? best : best.toLowerCase();
  const sentence = impersonal(
    withoutIdentifiers(calm, languages)
      .replace(/\bi\b/g, "I")
      .replace(/[\s.,!?]+$/, ""),
  );
  if (sentence === "") return "A message with no words";
  return capitalised(isQuestion(best) ? `${sentence}?` : sentence);
}

/** Each criterion in words, with how many searches gave it. */
export function criteriaIn(tally: CriteriaTally, currency: string): { label: string; searches: number }[] {
  return [
    ...tally.options.map(([label, searches]) => ({ label, searches })),
    ...tally.minPrices.map(([price, searches]) => ({ label: `from ${formatMoney(price, currency)}`, searches })),
    ...tally.maxPrices.map(([price, searches]) => ({ label: `up to ${formatMoney(price, currency)}`, searches })),
  ];
}

/** The thing, with what at least half of its searches asked of it. Of several limits on price it gives the widest. */
export function topicOfSearch(thing: string, tally: CriteriaTally, currency: string): string {
  const isUsual = (searches: number): boolean => searches * 2 >= tally.searches;
  const widest = (prices: [number, number][], pick: typeof Math.min): [number, number][] => {
    const searches = prices.reduce((total, [, count]) => total + count, 0);
    return prices.length > 0 ? [[pick(...prices.map(([price]) => price)), searches]] : [];
  };
  const merged = {
    ...tally,
    minPrices: widest(tally.minPrices, Math.min),
    maxPrices: widest(tally.maxPrices, Math.max),
  };
  const usual = criteriaIn(merged, currency).filter(({ searches }) => isUsual(searches));
  return capitalised([impersonal(thing), ...usual.map(({ label }) => label)].join(", "));
}
