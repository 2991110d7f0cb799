import type { LinkedWord } from "@/lib/understanding/link/marks";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { isContent, isPunctuation, isTelling, splitWords, wordOf } from "@/lib/understanding/link/words";
import { WORDS } from "@/lib/understanding/words";

/** A word that is in more titles than this is not looked at, since the title has a rarer one too. */
const TITLES_COMPARED = 20;

/** Where the message has a whole title that holds a word of grammar, as "Blurt It Out" does. */
function phraseAt(words: readonly LinkedWord[], at: number, { byStem }: NameIndex): LinkedWord[] {
  const word = words[at];
  const entries = word?.marks.includes("title") && isTelling(word) ? (byStem.get(word.stem) ?? []) : [];
  return (entries.length > TITLES_COMPARED ? [] : entries).flatMap(({ title }) => {
    const own = splitWords(title.replace(/^(?:the|an?) /i, ""));
    const from = at - own.findIndex(({ key }) => key === word?.key);
    const isPhrase = own.some((each) => !isContent(each) && !isPunctuation(each));
    return isPhrase && own.every(({ stem }, place) => words[from + place]?.stem === stem)
      ? words.slice(from, from + own.length)
      : [];
  });
}

/** The parser would read such a title as part of the sentence, so it gets an ordinary name of the same length instead. A language whose titles mostly have such words gives none. */
export function withPlainTitles(words: readonly LinkedWord[], names: NameIndex): LinkedWord[] {
  const [lead, noun] = WORDS.plainName.words();
  if (!lead || !noun) return [...words];
  const inTitles = new Set(words.flatMap((_, at) => phraseAt(words, at, names)));
  return words.map((word, at) => {
    if (!inTitles.has(word)) return word;
    const isLast = !inTitles.has(words[at + 1] as LinkedWord);
    return { ...word, ...wordOf(isLast ? noun : lead), marks: isLast ? ["title", "kind"] : ["title"] };
  });
}
