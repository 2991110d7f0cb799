import { labels } from "./contact";
import { fromLists, WORD_END, WORD_START } from "./lists";
import { hasCapitals, isNameLike, isPerson, isPremises } from "./name-words";
import { unit } from "./street";

/** What stands before the street, and where in the text the first of it starts. */
export type Opening = { name?: string; lines: string[]; start: number };

const patterns = fromLists(({ either }) => ({
  /** Up to the last word or mark that can only come before an address. */
  leadIn: new RegExp(
    String.raw`^.*(?:${WORD_START}${either.beforeAddress}${WORD_END}|[:?!]|(?<=\p{L}{4})\.(?= ))`,
    "isu",
  ),
  beforeStreet: new RegExp(` ${either.beforeStreetLine}(?= +$)`, "u"),
}));
const MOST_PARTS = 4;

/** The recipient, firm, building and flat, read backwards from the street until something is none of them. */
export function readOpening(before: string, streetIsNumbered: boolean): Opening {
  const spaces = (all: string): string => ",".repeat(all.length);
  const text = before
    .replace(labels(), spaces)
    .replace(patterns().beforeStreet, spaces)
    .replace(patterns().leadIn, spaces);
  const parts = [...text.matchAll(/[^\s,;][^,;\n]*/g)].slice(-MOST_PARTS).reverse();
  const opening: Opening = { lines: [], start: before.length };
  for (const { 0: typed, index } of parts) {
    const part = typed.replace(/[\s.-]+$/, "");
    const flat = unit().exec(part);
    const isHouse = !streetIsNumbered && opening.lines.length === 0 && parts.length > 1;
    if ((flat?.index === 0 || isPremises(part)) && isLine(part, flat?.[0])) opening.lines.unshift(part);
    else if (!isHouse && !opening.name && isPerson(part)) opening.name = part;
    else if (isNameLike(part, 5) && (hasCapitals(part) || isHouse)) opening.lines.unshift(part);
    else break;
    opening.start = index;
  }
  return opening;
}

function isLine(part: string, flat = ""): boolean {
  const rest = part
    .replace(flat, "")
    .replace(/^c\/o |[\d&]/gi, "")
    .trim();
  return rest === "" || isNameLike(rest, 6);
}
