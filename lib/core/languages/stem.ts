import { speltOut } from "@/lib/core/text";
import { perLanguage, speech } from "./speech";

/** Rows of "value: word word", by word. */
export function byWord(rows: readonly string[]): Map<string, string> {
  return new Map(
    rows.flatMap((row) => {
      const [value = "", words = ""] = row.split(": ");
      return words.split(" ").map((word) => [word, value] as const);
    }),
  );
}

const rulesOf = perLanguage(({ grammar: { spellings, units, stemming, elisions } }) => ({
  spellings: byWord([...spellings, ...units]),
  endings: stemming.map(([ending = "", replacement = ""]) => [new RegExp(ending), replacement] as const),
  elided: elisions ? new RegExp(`(?<![\\p{L}\\p{N}])(?:${elisions.replaceAll(" ", "|")})['’](?=\\p{L})`, "giu") : null,
}));

const SHORTEST_STEMMED = 4;

/** One form for a folded word's numbers, genders and cases. It is for comparing, and may not be a word. */
export function stem(word: string): string {
  const { language, catalogLanguage } = speech();
  const { spellings, endings } = rulesOf(catalogLanguage);
  const spelt = rulesOf(language).spellings.get(word) ?? spellings.get(word);
  if (spelt) return spelt;
  const bare = speltOut(word).replace(/'s$/, "");
  if (bare.length < SHORTEST_STEMMED) return bare;
  return endings.reduce((rest, [ending, replacement]) => rest.replace(ending, replacement), bare);
}

/** Finds each word that leans on the next with an apostrophe, as in "l'écharpe". Null where neither language has any. */
export function elidedWords(): RegExp | null {
  const { language, catalogLanguage } = speech();
  return rulesOf(language).elided ?? rulesOf(catalogLanguage).elided;
}

export function withoutElisions(text: string): string {
  const elided = elidedWords();
  return elided ? text.replace(elided, " ") : text;
}
