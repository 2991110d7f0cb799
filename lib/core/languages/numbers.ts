import { perLanguage, speech } from "./speech";
import { byWord } from "./stem";

function valuesIn(rows: readonly string[]): Map<string, number> {
  return new Map([...byWord(rows)].map(([word, value]) => [word, Number(value)]));
}

/** By their folded words. A scale multiplies the number before it, as "dozen" does. */
export const numberWords = perLanguage(({ grammar: { numbers, scales, ordinals, ordinalEndings } }) => ({
  values: valuesIn(numbers),
  scales: valuesIn(scales),
  ordinals: valuesIn(ordinals.map((words, at) => `${at + 1}: ${words}`)),
  inDigits: new RegExp(`^(\\d{1,2})(?:${ordinalEndings.normalize("NFKD").replaceAll(" ", "|")})$`),
}));

/** 2 for "second" and for "2nd". */
export function ordinalOf(key: string): number | undefined {
  const { ordinals, inDigits } = numberWords();
  return ordinals.get(key) ?? (Number(inDigits.exec(key)?.[1]) || undefined);
}

/** "1,200" is twelve hundred and "12,50" twelve and a half. With a decimal comma, "1.200" is twelve hundred too. */
export function digitsIn(key: string): number | undefined {
  if (!/^\d[\d.,]*$/.test(key)) return undefined;
  const grouping = speech().language.grammar.decimalComma ? /(?<!^0)[.,](?=\d{3}(?!\d))/g : /,(?=\d{3}(?!\d))/g;
  const value = Number(key.replace(grouping, "").replace(",", "."));
  return Number.isFinite(value) ? value : undefined;
}
