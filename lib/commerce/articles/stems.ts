import { sql } from "drizzle-orm";
import { perLanguage, speech } from "@/lib/core/languages/speech";
import { fold } from "@/lib/core/text";
import type { Ctx } from "@/lib/platform/context";
import { WORDS } from "./words";

const respellings = perLanguage((language) =>
  WORDS.respellings.words(language).map((entry) => {
    const [pattern = "", replacement = ""] = entry.split(":");
    return [new RegExp(pattern, "g"), replacement] as const;
  }),
);

/** Buyers leave accents out, so every text loses them. */
function toBeStemmed(text: string): string {
  return fold(text).replace(/\p{L}+/gu, (word) => {
    const respelt = respellings().reduce((each, [pattern, replacement]) => each.replace(pattern, replacement), word);
    return WORDS.fillers.has(respelt) ? "" : respelt;
  });
}

/** PostgreSQL's stemmer for the language being spoken, which also drops words such as "the" and "do". */
export async function stemsOf(ctx: Ctx, texts: readonly string[]): Promise<string[][]> {
  const { textSearch } = speech().language.grammar;
  const rows = await ctx.db.execute<{ stems: string }>(sql`
    select array_to_string(tsvector_to_array(to_tsvector(${textSearch}::text::regconfig, text)), ' ') as stems
    from jsonb_array_elements_text(${JSON.stringify(texts.map(toBeStemmed))}::jsonb) with ordinality as given (text, place)
    order by place`);
  return rows.map(({ stems }) => stems.split(" ").filter(Boolean));
}

/** The things that a question or a title names one after the other. */
export function partsOf(text: string): string[] {
  return text
    .split(WORDS.and.pattern())
    .flatMap((part) => part.split(/[?&,]/))
    .filter((part) => part.trim() !== "");
}

const SHORTEST_PART = 5;

/**
 * Where a language writes words as one, a question also has the known stems that one of its own begins or ends with,
 * and those that two of its own make up.
 */
export function withCompounds(stems: readonly string[], known: Iterable<string>): readonly string[] {
  if (!speech().language.grammar.compounds) return stems;
  const long = [...known].filter((stem) => stem.length >= SHORTEST_PART);
  const own = stems.filter((stem) => stem.length >= SHORTEST_PART);
  const compounds = own.filter((stem) => !long.includes(stem));
  const isPart = (stem: string): boolean => compounds.some((whole) => whole.startsWith(stem) || whole.endsWith(stem));
  const isMadeUp = (stem: string): boolean =>
    own.some((first) => stem.startsWith(first) && own.some((last) => stem.slice(first.length).endsWith(last)));
  return [...new Set([...stems, ...long.filter((stem) => isPart(stem) || isMadeUp(stem))])];
}
