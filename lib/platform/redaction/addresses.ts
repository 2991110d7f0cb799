import type { Finding } from "./finding";
import { type Passage, type Word, wordsBefore } from "./passage";
import { inAny, WORDS } from "./words";

const REACH = 5;
const LONGEST_TAIL = 14;

type Span = [first: number, last: number];
type List = keyof typeof WORDS;

/** Whether the word at this place is on the list of any of the shop's languages. */
const is = ({ words, all }: Passage, at: number, list: List): boolean => inAny(WORDS[list], words[at]?.key, all);
/** The same, of the languages that the passage may be in. */
const isHere = ({ words, spoken }: Passage, at: number, list: List): boolean =>
  inAny(WORDS[list], words[at]?.key, spoken);

const isHouseNumber = (word: Word | undefined): word is Word =>
  word !== undefined && /^\d{1,5}[a-z]?$/.test(word.key) && !/[$€£¥₹]/.test(word.gap);

/** Words of one address are parted by spaces, commas, line breaks or the stop of an abbreviation. */
function joined(passage: Passage, index: number): boolean {
  const [previous, word] = [passage.words[index - 1], passage.words[index]];
  if (!previous || !word) return false;
  const abbreviated =
    (previous.key.length <= 4 && (!previous.number || word.number) && !previous.common) ||
    is(passage, index - 1, "abbreviations") ||
    (previous.number && isHere(passage, index, "addressWords"));
  return (abbreviated ? /^[\s,#°/'’.()-]{1,6}$/ : /^[\s,#°/'’()-]{1,6}$/).test(word.gap);
}

/** A word that one language knows only from addresses, such as "camino" or "Platz", is an everyday one in its own. */
function isStreetWord(passage: Passage, at: number): boolean {
  const isOwn = (["openingStreets", "alsoOpeningStreets", "alsoStreets"] as const).some((list) =>
    isHere(passage, at, list),
  );
  return !isOwn && (is(passage, at, "streets") || (!passage.words[at]?.common && is(passage, at, "streetEndings")));
}

const isPlaceName = (word: Word): boolean =>
  word.capital && !word.number && !word.harmless && !word.noun && !word.stop && word.key.length > 2;

/** "12 Mill Road", "4 rue Oberkampf", or a number before a capitalised word that no dictionary has. */
function afterNumber(passage: Passage, index: number): Span | null {
  if (isHere(passage, index - 1, "counters")) return null;
  let unusual = false;
  let named: Span | null = null;
  for (let at = index + 1; at <= index + REACH && joined(passage, at); at++) {
    const word = passage.words[at];
    if (!word) break;
    if (at > index + 1 && isStreetWord(passage, at)) return [index, at];
    if (word.stop || isHere(passage, at, "measures")) break;
    if (isStreetWord(passage, at) && !word.known) return [index, at];
    if (is(passage, at, "alsoStreets") && at > index + 1 && unusual) return [index, at];
    unusual ||= !word.harmless && !word.number && !word.noun && (word.capital || !word.common);
    if (at <= index + 2 && word.gap === " " && isPlaceName(word) && !word.known) named ??= [index, at];
  }
  return named;
}

/** An everyday word for a street that has a capital, as the word before it has: "Gran Vía", "Kölner Weg". */
function endsName(passage: Passage, at: number): boolean {
  const [name, kind] = [passage.words[at - 1], passage.words[at]];
  if (!name?.capital || name.stop || name.harmless || !kind?.capital || !kind.counted || kind.harmless) return false;
  const isKind = isHere(passage, at, "alsoStreets") || isHere(passage, at, "alsoOpeningStreets");
  return isKind && kind.gap === " " && kind.key.length > 2 && passage.words[at + 1]?.gap === " ";
}

/** "Hauptstraße 5", "Via Roma 12", "Flat 3", or a capitalised word that no dictionary has before a number. */
function beforeNumber(passage: Passage, index: number): Span | null {
  const { words } = passage;
  // A number on a hyphen is part of a name, such as a model's.
  if (words[index]?.gap === "-" && !words[index - 1]?.number) return null;
  if (isHere(passage, index + 1, "measures") && !words[index - 1]?.capital) return null;
  if (endsName(passage, index - 1)) return [index - 2, index];
  // An order that opens with a rare verb: "Añadan 3 tazas".
  const next = words[index + 1];
  const counts =
    next?.gap === " " && next.counted && !next.capital && !next.stop && !isHere(passage, index + 1, "addressWords");
  let span: Span | null = null;
  for (let at = index - 1; at >= index - REACH && joined(passage, at + 1); at--) {
    const word = words[at];
    if (!word || word.number || (word.stop && !is(passage, at, "streetJoiners"))) break;
    const unit = is(passage, at, "units") && at === index - 1 && !word.harmless && (word.capital || !word.common);
    const foreign =
      isPlaceName(word) && !word.known && !(counts && word.opensSentence) && word.text !== word.text.toUpperCase();
    const isPart = span && word.capital && !word.opensSentence;
    if (unit || foreign || isStreetWord(passage, at) || isPart) span = [at, index];
    else if (!is(passage, at, "streetJoiners") && word.key.length > 2 && word.known && !isPlaceName(word)) break;
  }
  return span;
}

/** "Baker Street" and "Mozartstraße", with no number. */
function namedStreet(passage: Passage, index: number): Span | null {
  const [previous, word] = [passage.words[index - 1], passage.words[index]];
  if (!previous || !word?.capital || word.gap !== " " || word.harmless || !isStreetWord(passage, index)) return null;
  if (previous.capital && !previous.number && !previous.stop) return [index - 1, index];
  return previous.stop && !word.common && is(passage, index, "streets") ? [index, index] : null;
}

/** The words of a street's name from here on, and the number that follows them if one does. */
function readName(passage: Passage, from: number): { last?: number; number?: number; unusual: boolean } {
  let last: number | undefined;
  let unusual = false;
  for (let at = from; at <= from + REACH && (at === from || joined(passage, at)); at++) {
    const word = passage.words[at];
    if (!word) break;
    // A date or a letter may be the name: "rue du 11 Novembre", "rua A, 45".
    const isDate = word.number && last === undefined && is(passage, at - 1, "streetJoiners");
    if (isDate || (at === from && /^[a-z]$/.test(word.key) && passage.words[at + 1]?.gap === ", ")) {
      last = at;
      continue;
    }
    if (word.number) {
      const isQuantity = passage.words[at + 1]?.gap === " " && isHere(passage, at + 1, "measures");
      const isNext = at - 1 === (last ?? from - 1) || is(passage, at - 1, "numberWords");
      return { last, unusual, number: isHouseNumber(word) && isNext && !isQuantity ? at : undefined };
    }
    if (is(passage, at, "streetJoiners") || is(passage, at, "numberWords")) continue;
    if ((word.stop && !isCapitalInside(word)) || isHere(passage, at, "counters")) break;
    last = at;
    unusual ||= !word.harmless && (isCapitalInside(word) || !word.known);
  }
  return { last, unusual };
}

const isCapitalInside = (word: Word): boolean =>
  word.capital && !word.opensSentence && word.text !== word.text.toUpperCase();

/** "Calle Mayor 5", "12 rue des Lilas". A word that is an everyday one too needs a number and one sign more. */
function openedStreet(passage: Passage, index: number): Span | null {
  const { words } = passage;
  const isAbbreviated = (words[index]?.key.length ?? 0) > 1 || /^[./]/.test(words[index + 1]?.gap ?? "");
  const isSure = is(passage, index, "openingStreets") && isAbbreviated;
  if (!(isSure || isHere(passage, index, "alsoOpeningStreets")) || !joined(passage, index + 1)) return null;
  const { last, number, unusual } = readName(passage, index + 1);
  const house = isHere(passage, index - 1, "addressWords") ? index - 2 : index - 1;
  const hasHouse = isHouseNumber(words[house]) && joined(passage, house + 1) && !isHere(passage, house - 1, "counters");
  const first = hasHouse ? house : index;
  const end = number ?? last;
  if (end === undefined) return null;
  const isNumbered = hasHouse || number !== undefined;
  if (isSure) return isNumbered || unusual ? [first, end] : null;
  const isLedTo = isHere(passage, first - 1, "beforeTowns") || isHere(passage, first - 2, "beforeTowns");
  // Colombia numbers its streets: "carrera 15 # 93-60".
  const isCrossing = /#/.test(words[end + 1]?.gap ?? "") && isHouseNumber(words[end + 1]);
  return isNumbered && (unusual || isCrossing || (isLedTo && last !== undefined)) ? [first, end] : null;
}

/** "Vivo en Los Olmos 12": a name and a number, where an address was announced. */
function announcedStreet(passage: Passage, index: number): Span | null {
  if (!inAny(WORDS.addressCues, wordsBefore(passage.words, index), passage.all)) return null;
  if (isHouseNumber(passage.words[index])) {
    const { last } =
      joined(passage, index + 1) && !isHere(passage, index + 1, "measures") ? readName(passage, index + 1) : {};
    return last === undefined ? null : [index, last];
  }
  const { last, number } = readName(passage, index);
  return last === undefined || number === undefined ? null : [index, number];
}

/** "10115 Berlin", with whatever street and number lead up to it. */
function aroundPostcode(passage: Passage, index: number): Span | null {
  const { words } = passage;
  const [code, town] = [words[index], words[index + 1]];
  if (!code?.number || !town || town.gap !== " " || town.number || /[#$€£¥₹]/.test(code.gap)) return null;
  const house = isHere(passage, index - 1, "beforeTowns") ? index - 2 : index - 1;
  const followsHouse = isHouseNumber(words[house]) && joined(passage, house + 1) && words[house + 1]?.gap !== ".";
  // Austria, Belgium and Switzerland have four digits, as years and prices do.
  const isShort = followsHouse && town.capital && isHere(passage, index, "shortPostcodes");
  if (!isShort && !isHere(passage, index, "postcodes")) return null;
  const isTown = town.capital || !town.common || followsHouse;
  if (!isTown || town.harmless || isHere(passage, index + 1, "measures")) return null;
  if (town.stop && !(town.capital && is(passage, index + 1, "streetJoiners"))) return null;
  if ([1, 2, 3].some((back) => isHere(passage, index - back, "counters"))) return null;

  let first = index;
  let isStreet = false;
  for (let at = index - 1; at >= index - 2 * REACH && joined(passage, at + 1); at--) {
    const word = words[at];
    if (is(passage, at, "streetJoiners") || (at > house && word?.stop)) continue;
    if (!word || word.stop) break;
    isStreet ||= word.number || isHere(passage, at, "alsoOpeningStreets");
    first = at;
  }
  return [isStreet ? first : index, index + 1];
}

/** The flat, town, region and postcode that follow a street belong to it. */
function withTail(passage: Passage, [first, last]: Span): Span {
  const { words } = passage;
  let end = last;
  for (let at = last + 1; at <= last + LONGEST_TAIL && joined(passage, at); at++) {
    const word = words[at];
    if (!word || isHere(passage, at, "afterAddress")) break;
    const isBetween = is(passage, at, "streetJoiners") || isHere(passage, at, "beforeTowns") || word.key.length === 1;
    const listed = /[,\n]/.test(word.gap) && !word.common;
    const isPart = word.capital || word.number || listed || word.counted || !(word.known || word.harmless);
    const isLetter = word.key.length === 1 && (word.capital || !word.stop) && words[at - 1]?.counted === true;
    if ((isPart && !word.stop && (word.capital || !word.counted || !isBetween)) || isLetter) end = at;
    else if (isHere(passage, at, "addressWords")) end = at;
    else if (!isBetween && !is(passage, at, "units") && !(word.capital && words[at + 1]?.capital)) break;
  }
  const numberBefore = isHouseNumber(words[first - 1]) && joined(passage, first);
  return [numberBefore ? first - 1 : first, end];
}

export function findAddresses(passage: Passage): Finding[] {
  const { words } = passage;
  return words.flatMap((word, index) => {
    const spans = isHouseNumber(word)
      ? [afterNumber(passage, index), beforeNumber(passage, index), aroundPostcode(passage, index)]
      : [namedStreet(passage, index), openedStreet(passage, index)];
    return [...spans, announcedStreet(passage, index)].flatMap((span): Finding[] => {
      const [first, last] = span ? withTail(passage, span).map((at) => words[at]) : [];
      return first && last ? [{ kind: "address", start: first.start, end: last.end }] : [];
    });
  });
}
