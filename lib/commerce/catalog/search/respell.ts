import { sql } from "drizzle-orm";
import { speltOut } from "@/lib/core/text";
import type { Ctx } from "@/lib/platform/context";
import { partsOf } from "@/lib/platform/languages/compounds";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const MAX_TYPOS = 4;
const MIN_TRIGRAM_SIMILARITY = 0.4;

/** Trigrams miss slips in short words: "lmap" shares next to none with "lamp". The likelier slips come first. */
export function oneSlipAway(word: string): string[] {
  const cuts = Array.from({ length: word.length + 1 }, (_, at) => [word.slice(0, at), word.slice(at)] as const);
  return [
    ...cuts.map(([left, right]) => left + right.charAt(1) + right.charAt(0) + right.slice(2)),
    ...cuts.flatMap(([left, right]) => LETTERS.map((letter) => left + letter + right)),
    ...cuts.map(([left, right]) => left + right.slice(1)),
    // Not the first letter, which people seldom get wrong: "nike" is no slip for "bike".
    ...cuts.slice(1).flatMap(([left, right]) => LETTERS.map((letter) => left + letter + right.slice(1))),
  ];
}

function halves(word: string): string[][] {
  return Array.from({ length: Math.max(0, word.length - 5) }, (_, at) => [word.slice(0, at + 3), word.slice(at + 3)]);
}

async function nearest(ctx: Ctx, typo: string): Promise<string | undefined> {
  const [row] = await ctx.db.execute<{ word: string }>(sql`
    select word from catalog_words
    where word % ${typo} and similarity(word, ${typo}) >= ${MIN_TRIGRAM_SIMILARITY}
      and abs(length(word) - ${typo.length}) <= 2 and left(word, 1) = ${typo.charAt(0)}
    order by similarity(word, ${typo}) desc, word limit 1`);
  return row?.word;
}

/**
 * The words as the catalogue spells them: "ketle", "back pack" and "sleepingbag" are put right. A real word is never
 * taken for a slip, so that a buyer who wants a boat is not shown boots.
 */
export async function respell(ctx: Ctx, words: string[]): Promise<string[]> {
  const doubtful = words
    .filter((word) => /^\p{L}{4,24}$/u.test(word) && !dictionaryOf().words.has(speltOut(word)))
    .slice(0, MAX_TYPOS);
  const joins = words.slice(1).map((word, index) => words[index] + word);
  const compounds = words.map((word) => partsOf(speltOut(word)));
  const guesses = [
    ...joins,
    ...compounds.flatMap((parts, at) => (parts[1] ? [words[at] ?? "", ...parts] : [])),
    ...doubtful.flatMap((word) => [word, ...oneSlipAway(word), ...halves(word).flat()]),
  ];
  if (guesses.length === 0) return words;
  const rows = await ctx.db.execute<{ word: string }>(sql`
    select known.word from unnest(${sql.param([...new Set(guesses)])}::text[]) as guess,
      lateral (select word from catalog_words where word = guess limit 1) as known`);
  const known = new Set(rows.map(({ word }) => word));

  const spelt: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const [word = "", joined = "", parts = []] = [words[at], joins[at], compounds[at]];
    if (known.has(joined)) {
      spelt.push(joined);
      at++;
    } else if (parts[1] && !known.has(word) && known.has(parts.at(-1) ?? "")) spelt.push(...parts);
    else if (known.has(word) || !doubtful.includes(word)) spelt.push(word);
    else {
      const guess =
        oneSlipAway(word).find((each) => known.has(each)) ??
        halves(word).find((parts) => parts.every((part) => known.has(part)));
      spelt.push(...[guess ?? (await nearest(ctx, word)) ?? word].flat());
    }
  }
  return spelt;
}
