import type { Span } from "./contact";
import { fromLists, isOwn, WORD_START } from "./lists";
import { hasCapitals, isProseWord, withoutOpening } from "./name-words";

export type Street = Span & {
  text: string;
  /** Its own words, without the number or the word for a street. */
  name: string;
  isNumbered: boolean;
  /** How much it looks like a street with nothing after it. The less it does, the more of a place must follow. */
  looks: "plain" | "likely" | "possible";
};

const START = String.raw`(?<![\p{L}\p{N}$€£¥₹#./'-])`;
const END = String.raw`(?![\p{L}\p{N}'-])`;
/** 12, 12b, 3/45, 34-12, N7W238, 12 1/2, 12 bis. */
const HOUSE = String.raw`(?:(?:unit |flat |apt )?[a-z]?\d{1,4}[a-z]?/|[nsew]\d{1,3}[nsew])?\d{1,6}[a-z]?(?:[-/]\d{1,4}[a-z]?){0,2}(?: 1/2| bis| ter)?`;
const WORD = String.raw`(?:\p{L}[\p{L}\p{M}'-]{0,30}|\p{L}{1,4}\.|\d{1,3}(?:st|nd|rd|th))`;
const words = (most: number, lazily = ""): string => `(?<name>${WORD}(?: ${WORD}){0,${most - 1}}${lazily})`;
const PART_ENDS = String.raw`(?= {0,3}[,\n])`;

type Form = {
  pattern: RegExp;
  looks: Street["looks"];
  inLowerCase?: Street["looks"];
  isNumbered?: false;
  /** No number or word ends its name, so the sentence's next word does. */
  isOpenEnded?: true;
};

function form(source: string, looks: Form["looks"], rest: Partial<Form> = {}): Form {
  return { pattern: new RegExp(START + source, "giu"), looks, ...rest };
}

/** For a word that is an everyday one too: a hard drive, "1 plaza". */
const EVERYDAY = { inLowerCase: "likely" } as const;

/** The streets of the buyer's own language. */
const ownForms = fromLists(({ own, either, english }): Form[] => {
  if (either === english) return [];
  const number = String.raw`,? (?:${either.houseLabels}?(?!\d{5})${HOUSE}|${own.noNumber})${END}`;
  // Streets are named after dates and numbers too: "5 de Mayo 20", "15 # 93-60".
  const name = String.raw`(?:\d{1,3}[a-z]?(?= #| n[º°o])|(?:\d{1,2} (?=${own.openingJoiners} ))?${words(6, "?")})`;
  const numberFirst = (kinds: string): string => String.raw`${HOUSE},? ${kinds}\.? ${words(6)}`;
  const kindFirst = (kinds: string): string => String.raw`${kinds}(?:\.? |(?<=[/.]))${name}${number}`;
  const kindLast = (endings: string): string =>
    String.raw`(?:${own.beforeStreet} )?(?:[\p{L}-]{2,40}|(?<name>${WORD}) )${endings} ?${own.houseLabels}?${HOUSE}${END}`;
  return [
    form(numberFirst(own.kindsAfterNumber), "plain", { isOpenEnded: true }),
    form(numberFirst(own.everydayKindsAfterNumber), "plain", { isOpenEnded: true, ...EVERYDAY }),
    form(kindFirst(own.openingKinds), "plain"),
    form(kindFirst(own.everydayOpeningKinds), "plain", EVERYDAY),
    form(kindLast(own.endings), "plain"),
    form(`${own.prepositions} ${words(3, "?")} ${HOUSE}${END}`, "likely"),
    // A noun may have its capital anyway: "Silberring 54".
    form(kindLast(own.everydayEndings), "likely"),
  ];
});

const commonForms = fromLists(({ english, own, either }): Form[] => {
  const { kinds, everydayKinds, openingKinds, everydayOpeningKinds, endings, houseLabels, premises } = english;
  const compass = String.raw`(?:\.? ${english.compass}${END})?`;
  const ownPart = String.raw`(?<=(?:^|[,\n:]|${WORD_START}${either.leads}) {0,3})`;
  const notEveryday = `(?!${own.everydayOpeningKinds} )`;
  return [
    form(String.raw`${either.boxes} #?\d{1,6}${END}`, "plain"),
    form(String.raw`${HOUSE} (?:[nsew] )?${english.numberedRoads} \d{1,4}${END}`, "likely"),
    // "Old Court Road" ends at the second of its two kinds, and "Main St St Louis" at the first.
    form(`${HOUSE},? ${words(5, "?")} ${kinds}(?: ${english.secondKinds})?${END}${compass}`, "plain"),
    form(`${HOUSE},? ${words(4, "?")}(?: ${everydayKinds}){1,2}${END}${compass}`, "plain", EVERYDAY),
    form(
      String.raw`(?:[\p{L}-]{2,30}er )?[\p{L}-]{0,40}${endings}(?<!${own.everydayEndings}) ?${HOUSE}${END}`,
      "plain",
      EVERYDAY,
    ),
    form(String.raw`${HOUSE},? ${notEveryday}${openingKinds}\.? ${words(6)}`, "plain"),
    form(
      String.raw`(?:${openingKinds}|${everydayOpeningKinds})\.? ${words(6, "?")},? ${houseLabels}?(?!\d{5})${HOUSE}${END}`,
      "likely",
    ),
    form(`${ownPart}${HOUSE},? ${words(5)}${PART_ENDS}`, "possible"),
    form(`${ownPart}${words(4, "?")} (?:${kinds}|${everydayKinds})${END}`, "possible", { isNumbered: false }),
    form(String.raw`${ownPart}${words(5)} ${HOUSE}(?:${PART_ENDS}|(?= \d{4}))`, "possible"),
    // In a village a house may have no street.
    form(`${ownPart}${words(4, "?")} ${premises}${PART_ENDS}`, "possible"),
  ];
});

/** Flat B, Apt. 4, #12-03, 12/F, 2nd floor, 3º B. */
export const unit = fromLists(
  ({ own, english, either }) =>
    new RegExp(
      String.raw`(?<![\p{L}\p{N}])(?:${own.units}|(?!fl \d{5})${either.unitKinds}(?:\.? ?#?[a-z]?\d{1,5}[a-z]?(?:[-/]\w{1,4})?|\.? [a-z])|# ?\d{1,4}[a-z]?(?:-\d{1,4})?|(?:\d{1,3}|g)/f|${english.units}|\d{1,2}\.?[º°ª](?: ?[a-z])?)(?![\p{L}\p{N}])`,
      "iu",
    ),
);

/** How much of an open-ended name is the sentence's: " à Lyon", " et merci". */
function overrun(name: string): number {
  const words = name.split(" ");
  const ends = (word: string): boolean =>
    isProseWord(word) || isOwn("beforeTown", word) || isOwn("conjunctions", word) || isOwn("unitKinds", word);
  const end = words.findIndex((word, at) => at > 0 && ends(word));
  return end < 0 ? 0 : name.length - words.slice(0, end).join(" ").length;
}

/** So that a long message full of numbers costs no more than a short one. */
const MOST_OF_A_FORM = 4;

/** Whatever could be the street line of an address, the likeliest first. */
export function findStreets(text: string): Street[] {
  const forms = [...ownForms(), ...commonForms()];
  return forms.flatMap(({ pattern, looks, inLowerCase = looks, isNumbered = true, isOpenEnded }) => {
    const streets: Street[] = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match && streets.length < MOST_OF_A_FORM; match = pattern.exec(text)) {
      const { 0: matched, index: start, groups: { name: named = "" } = {} } = match;
      const extra = isOpenEnded ? overrun(named) : 0;
      const [all, name] = [matched.slice(0, matched.length - extra), named.slice(0, named.length - extra)];
      // The next may start inside this one, as the street does in "Flat 2, 14 Mill Road".
      pattern.lastIndex = start + (/^\S+/.exec(all)?.[0].length ?? 1);
      const [from, units] = [Math.max(0, start - 12), new RegExp(unit(), "giu")];
      const isUnit = [...text.slice(from, start + all.length).matchAll(units)].some(
        (each) => from + each.index <= start && from + each.index + each[0].length > start,
      );
      if (isUnit && name && !/^[a-z]+ \w+\//i.test(all)) continue;
      const end = start + all.length;
      streets.push({
        text: all,
        name,
        start,
        end,
        isNumbered,
        looks: hasCapitals(withoutOpening(name) || all) ? looks : inLowerCase,
      });
    }
    return streets;
  });
}
