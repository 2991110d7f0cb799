import { speech } from "@/lib/core/languages/speech";
import { type LinkedWord, MARKS } from "@/lib/understanding/link/marks";
import { READS_AS_TYPED } from "./weights";

/** A message as the parser gets it, in training and in use. Each mark is one bit. */
export type ParserInput = { words: string[]; marks: number[] };

/** The base models have no token for most emoji, so the few that carry a meaning alone are spelt out. */
const READ_AS: Record<string, string> = {
  "\n": ".",
  "👍": "yes",
  "👌": "ok",
  "👎": "no",
  "👋": "hello",
  "🙏": "thanks",
};

function spelt({ key, typed }: LinkedWord): string {
  if (typed.includes("@")) return "@";
  if (/^[.?!]/.test(key)) return key.includes("?") ? "?" : key.charAt(0);
  if (Object.hasOwn(READ_AS, key)) return READ_AS[key] ?? key;
  if (!READS_AS_TYPED[speech().language.grammar.parser]) return key;
  const word = typed
    .slice(0, key.length * 2)
    .normalize("NFKC")
    .replaceAll("’", "'")
    .toWellFormed();
  // Shouted words would fall into single letters.
  return /^.+\p{Lu}/u.test(word) ? word.toLowerCase() : word;
}

export function inputOf(words: readonly LinkedWord[]): ParserInput {
  return {
    words: words.map(spelt),
    marks: words.map(({ marks }) => marks.reduce((bits, mark) => bits | (1 << MARKS.indexOf(mark)), 0)),
  };
}
