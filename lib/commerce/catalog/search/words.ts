import { fold } from "@/lib/core/text";

const SPELLINGS = new Map([
  ["gray", "grey"],
  ["tee", "tshirt"],
  ["tees", "tshirts"],
  ["men", "mens"],
  ["women", "womens"],
  ["knives", "knife"],
  ["scarves", "scarf"],
  ["shelves", "shelf"],
]);

/** How both the catalogue and a search are cut into words, so that the two always agree. */
export function searchWords(text: string): string[] {
  const words = fold(text.replace(/[™®©]/g, " "))
    .replace(/\bt[ -]shirt/g, "tshirt")
    .replace(/\b(\d+)[ -]pack\b|\bpack of\b/g, "$1 set")
    .replaceAll("'", "")
    .match(/[\p{L}\p{N}]+(?:\.\p{N}+)*/gu);
  return (words ?? []).map((word) => SPELLINGS.get(word) ?? word);
}

/** After one of these a phrase goes on to say something about the thing: "mug with lid". */
export const QUALIFIERS = new Set("with without for in from by to that which under on at made".split(" "));
/** These count or measure the thing, and are never what it is. */
const MEASURES = new Set(
  "set sets pair pairs kit piece pieces of ml cl l oz cm mm m g kg litre liter inch x s xs xl".split(" "),
);

/** The word that says what a phrase names. In English it is the last before any qualifier. */
export function headWord(words: readonly string[]): string | undefined {
  const end = words.findIndex((word, index) => index > 0 && QUALIFIERS.has(word));
  return words.slice(0, end < 0 ? undefined : end).findLast((word) => !MEASURES.has(word) && !/\d/.test(word));
}

/** What a product is, by its title and by each part of a category such as "Mugs & Cups". */
export function kindWords(title: string, category: string | null): string[] {
  // The "in" of "Plug-In Heater" opens no qualifier, so it is a heater.
  const [name = ""] = title.replace(/(?<=\p{L})-(?:in|on|to)\b/giu, "").split(/,|\(|\s[-–—|/]\s/);
  const phrases = [name, ...(category ?? "").split(/[,&/]|\band\b/i)];
  return phrases.flatMap((phrase) => headWord(searchWords(phrase)) ?? []);
}
