import type { Language } from "@/lib/core/languages/speech";
import type { WordList } from "@/lib/core/languages/word-lists";
import type { Finding } from "./finding";
import { type Passage, type Word, wordsBefore } from "./passage";
import type { Token } from "./tokens";
import { isEveryday } from "./vocabulary";
import { inAny, WORDS } from "./words";

const LONGEST_NAME = 4;

const isInitial = (word: Word): boolean => word.capital && word.key.length === 1;
const isLetters = (word: Word): boolean => !/\d/.test(word.key);

/** Neither the dictionary nor the shop knows it. */
const isForeign = (word: Word): boolean => !word.known && !word.harmless && word.key.length > 1 && isLetters(word);

const isUpperCase = (word: Word): boolean => word.text === word.text.toUpperCase();

/** Upper case throughout is more often an abbreviation than a name. */
const isAbbreviation = (word: Word): boolean => word.text.length <= 4 && isUpperCase(word);

/** By itself, a word with a second capital is an abbreviation, a code or a brand, unless it is a long and listed name. */
const isCode = (word: Word): boolean =>
  isAbbreviation(word) || (!word.listedName && /^(?!Ma?c|D[ei]|L[ae]).+\p{Lu}/u.test(word.text));

function continues(previous: Word, word: Word): boolean {
  return /^[ '’-]$/.test(word.gap) || (isInitial(previous) && /^\. ?$/.test(word.gap));
}

/** The longest stretches of neighbouring words that all pass `belongs`. */
function runsOf(words: Word[], belongs: (word: Word) => boolean): Word[][] {
  const runs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    if (!belongs(word)) continue;
    const run = runs.at(-1);
    const previous = words[index - 1];
    if (run && previous && run.at(-1) === previous && continues(previous, word)) run.push(word);
    else runs.push([word]);
  }
  return runs;
}

/** The part of a run of capitalised words that is a name, which may be none of it. */
function nameInCapitals(run: Word[], { spoken }: Passage): Word[] {
  const couldBe = (word: Word): boolean =>
    word.capital &&
    word.key.length > 1 &&
    (isForeign(word) || word.listedName) &&
    !word.stop &&
    !inAny(WORDS.titles, word.key, spoken);
  const part = run.slice(run.findIndex(couldBe), run.findLastIndex(couldBe) + 1);
  const candidates = part.filter(couldBe);
  const [first] = candidates;
  if (!first) return [];
  // Nouns make a name only as a pair with nothing between them.
  if (candidates.every(({ noun }) => noun) && (candidates.length === 1 || candidates.length < part.length)) return [];
  const telling = candidates.filter((word) => !word.harmless && (word.listedName || !isAbbreviation(word)));
  if (candidates.length === 1) {
    const alone = first.opensSentence && run.filter(({ key, stop }) => key !== "i" && !stop).length === 1;
    const likely = alone
      ? isForeign(first) && first.listedName
      : isForeign(first) || !(first.common || first.opensSentence);
    return telling.length > 0 && likely && !isCode(first) ? part : [];
  }
  const shouted = part.every(isUpperCase);
  const likely = shouted
    ? telling.some(isForeign)
    : telling.some((word) => !word.common && !(isAbbreviation(word) && part.some(({ known }) => known))) ||
      part.some(isInitial);
  return likely ? part : [];
}

/** Without capitals to go by, it takes two listed names together, one of them no word. */
function isNameInLowerCase(run: Word[]): boolean {
  return run.length > 1 && run.some(isForeign);
}

/** Whether the words around a likely name make it a brand, a product or a place: "my Monzo card", "stores in Leeds". */
function namesAThing({ words, spoken }: Passage, index: number, length: number): boolean {
  const [before, first, last, after] = [index - 1, index, index + length - 1, index + length].map((at) => words[at]);
  const precedes = (cues: WordList): boolean => first?.gap === " " && inAny(cues, before?.key, spoken);
  const isBranding = (word: Word | undefined): boolean => inAny(WORDS.afterThings, word?.key, spoken);
  const noun = after?.gap === " " ? after : undefined;
  if (after?.key === "s") return false;
  // Its last word opens a compound, as in "mid-century".
  if (after?.gap === "-" && after.common && (!after.capital || after.noun) && last?.known) return true;
  if (isBranding(noun) || (length > 1 && isBranding(last))) return true;
  if (precedes(WORDS.determiners)) {
    const isThing = noun?.known === true && !noun.capital && !noun.stop && !inAny(WORDS.households, noun.key, spoken);
    return isThing && !first?.common && !first?.sureName;
  }
  return precedes(WORDS.beforeThings) && (length === 1 || !first?.listedName);
}

/** After an `introduction` comes a name, in whatever case it is typed. After a `hint`, a name if it could be one. */
type Cue = "introduction" | "hint";

function cueBefore(tokens: Token[], index: number, languages: readonly Language[]): Cue | null {
  const before = wordsBefore(tokens, index);
  if (inAny(WORDS.introductions, before, languages) || inAny(WORDS.titles, tokens[index - 1]?.key, languages))
    return "introduction";
  return inAny(WORDS.hints, before, languages) ? "hint" : null;
}

export function followsNameCue(tokens: Token[], index: number, languages: readonly Language[]): boolean {
  return cueBefore(tokens, index, languages) !== null;
}

const isMarked = (word: Word): boolean => word.capital && !word.opensSentence && !word.noun;
const couldBeInName = (word: Word): boolean => isLetters(word) && word.key.length > 1 && !word.stop;

/** Where a name is expected, an everyday word will do if people are called by it. */
function fitsName(word: Word): boolean {
  const isListed = word.localName || (word.listedName && (word.capital || !word.common));
  return couldBeInName(word) && (isForeign(word) || isListed || (isMarked(word) && !word.harmless));
}

function opensName(passage: Passage, index: number, word: Word): boolean {
  if (word.sureName && !word.harmless && !namesAThing(passage, index, 1)) return true;
  // Few words could open a name, so the cue is looked for last.
  if (!fitsName(word) || /[!?]/.test(word.gap)) return false;
  const cue = cueBefore(passage.words, index, passage.all);
  if (cue !== "hint") return cue === "introduction";
  const next = passage.words[index + 1];
  const isRare = ({ key, known }: Word): boolean => !known || !isEveryday(key, passage.spoken, "commonest");
  const hasSurname = word.localName && next?.gap === " " && next.localName && isRare(next);
  // A counted dictionary has the rarer names among its rarer words.
  const isRareName = word.counted && !word.common && (word.listedName || isMarked(word));
  return !word.harmless && (isRareName || (word.listedName && (isMarked(word) || !word.known || hasSurname)));
}

/** The name that begins at this word, after a cue or with a word that is only ever a name. */
function nameFrom(passage: Passage, index: number): Word[] {
  const [first, ...rest] = passage.words.slice(index, index + 2 * LONGEST_NAME);
  if (!first || !opensName(passage, index, first)) return [];
  const name = [first];
  let previous = first;
  for (const word of rest) {
    if (name.length === LONGEST_NAME || !continues(previous, word)) break;
    // In "juan de la cruz" the small words count only if a surname follows.
    const isJoined = previous !== name.at(-1);
    const isSurname = word.noun && !word.common && !word.harmless;
    if (isJoined ? word.localName && fitsName(word) : fitsName(word) || isSurname) name.push(word);
    else if (!inAny(WORDS.nameJoiners, word.key, passage.spoken)) break;
    previous = word;
  }
  return name;
}

export function findNames(passage: Passage): Finding[] {
  const { words, all } = passage;
  const capitalised = runsOf(
    words,
    (word) => isLetters(word) && (word.capital || inAny(WORDS.particles, word.key, all)),
  );
  const lowerCase = runsOf(
    words,
    (word) => !word.capital && word.listedName && !word.common && !word.harmless && word.key.length > 2,
  );
  const places = new Map(words.map((word, index) => [word, index]));
  const isPerson = (name: Word[]): boolean => {
    const index = name[0] && places.get(name[0]);
    return index !== undefined && !namesAThing(passage, index, name.length);
  };
  return [
    ...[...capitalised.map((run) => nameInCapitals(run, passage)), ...lowerCase.filter(isNameInLowerCase)].filter(
      isPerson,
    ),
    ...words.map((_, index) => nameFrom(passage, index)),
  ].flatMap((name): Finding[] => {
    const [first, last] = [name[0], name.at(-1)];
    return first && last ? [{ kind: "name", start: first.start, end: last.end }] : [];
  });
}
