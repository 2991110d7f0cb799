import { type Language, perLanguage } from "@/lib/core/languages/speech";
import { sourceOf } from "@/lib/core/languages/word-lists";
import { fold, speltOut } from "@/lib/core/text";
import { digitCount, type Pattern } from "./pattern";
import { WORDS } from "./words";

type Sources = Record<keyof typeof WORDS, string>;

function sourcesIn(language: Language): Sources {
  return Object.fromEntries(Object.entries(WORDS).map(([id, list]) => [id, sourceOf(list, language)])) as Sources;
}

function cued(kind: Pattern["kind"], source: string, accept?: Pattern["accept"]): Pattern {
  return { kind, pattern: new RegExp(source, "dgi"), accept };
}

/** A few words that stay within the clause: " is", " for the courier is: ". */
const BRIDGE = String.raw`[^\d\n.!?,;]{0,30}?(?<![\w#*])`;
const DOOR_CODE = String.raw`(?<value>[#*]?[a-z]{0,3}\d(?:[a-z\d#*]|[ -](?=\d)){1,15})`;
/** French puts a space before it. */
const COLON = " ?:";

/** What opens a door: "gate code 4821#", "the code for the side gate is B1974", "4821 is the door code". */
function doorCodes({ doors, secrets, keypads, is, digits, afterCode, secretOf, toGetIn, opens }: Sources): Pattern[] {
  // With no word such as "code", a number must end its clause: "a garage door 2400 wide" opens nothing.
  const endsClause = String.raw`\d{3,8}(?:[#*.,!)]|$| ${afterCode}\b)`;
  const spelt = String.raw`${digits}(?:[ -]${digits}){2,7}\b`;
  return [
    cued(
      "code",
      String.raw`\b${doors}(?:'s)?(?:[ -]?${secrets}\b${BRIDGE}| ?[:=] ?| ${is} (?=[#*]|\d+[#*])| (?=[#*]|${endsClause}))${DOOR_CODE}`,
    ),
    // A keypad has no size or price that a buyer would state, as a door, a shed or a lock has.
    cued("code", String.raw`\b${keypads} (?:${is} )?(?=${endsClause}|\d{0,4}[a-d]\d{1,4}\b|\d{4}[a-d]\b)${DOOR_CODE}`),
    // With no digit to go by, it must be spelt out or in capitals: "the gate code is wrong" gives nothing away.
    cued(
      "code",
      String.raw`\b${doors}[ -]?${secrets}(?: ${is}:? |${COLON} ?)(?<value>${spelt}|[a-z]{3,20}\b)`,
      (value) => /[ -]/.test(value) || value === value.toUpperCase(),
    ),
    cued(
      "code",
      String.raw`\b${secrets} (?:${secretOf}(?: |(?<='))(?:[a-z]{1,12} ){0,3})?(?:${doors}|${toGetIn})\b${BRIDGE}${DOOR_CODE}`,
    ),
    cued(
      "code",
      String.raw`(?<![\w#*-])${DOOR_CODE} ${opens} (?:[a-z]{1,12} ){0,2}${doors}\b`,
      (value) => digitCount(value) >= 3,
    ),
  ];
}

function passwordsAndCodes({ passwords, is, code, beforePublicCode }: Sources, language: Language): Pattern[] {
  const verdicts = WORDS.notPasswords.words(language);
  const isSecret = (value: string): boolean =>
    ![WORDS.notPasswords, WORDS.stopWords].some((list) => list.has(speltOut(fold(value)), language));
  return [
    cued(
      "code",
      String.raw`\b${passwords}(?: ${is}(?:${COLON})? |${COLON} ?| (?=\d))(?<value>[^\s,]{0,40}\d[^\s,.]{0,40})`,
    ),
    // One of letters alone is told from "is wrong" only where the language lists such verdicts.
    ...(verdicts.length > 0
      ? [cued("code", String.raw`\b${passwords}(?: ${is}(?:${COLON})? |${COLON} ?)(?<value>[^\s,.?]{4,40})`, isSecret)]
      : []),
    cued(
      "code",
      String.raw`(?<!\b${beforePublicCode} )\b${code}(?: ${is})?(?:${COLON})? (?<value>[#*]?\d{4,8}[#*]?)(?![\w-]|[.,]\d)`,
    ),
    cued("code", String.raw`(?:^\s{0,9}|\b${code}(?: ${is})?:? )(?<value>\d{3} ?\d{3})(?![\d.,]\d)\b`),
  ];
}

function idsAndDates({ ids, spacedIds, born, bornAfter, dayAndMonth }: Sources): Pattern[] {
  const inWords = String.raw`\b${dayAndMonth}(?: \d{2,4})?\b`;
  return [
    cued("id", String.raw`\b${ids}\b[^\d\n]{0,20}?(?<value>\b[a-z]{0,4}\d[a-z\d-]{4,30})`),
    // These are written in groups: "12.345.678-Z", "65 170839 J 003".
    cued(
      "id",
      String.raw`\b${spacedIds}\b(?:(?!\. [a-z]{4})[^\d\n?!]){0,20}?(?<value>\b(?:[a-z]{1,4}-?)?\d(?:[a-z\d]|[./-](?=[a-z\d])| (?=[a-z]{0,2} ?\d)){5,30})`,
    ),
    cued(
      "date",
      String.raw`\b${born}\b[^\d\n]{0,20}?(?<value>${inWords}|(?:\b[a-z]{3,9} )?\d{1,4}(?:[ ,./-]{1,2}(?:[a-z]{3,9} )?\d{1,4}){1,2})`,
    ),
    cued("date", String.raw`(?<value>${inWords}|\b\d{1,2}\.\d{1,2}\.\d{2,4}) (?:[a-z]{1,20} ){0,2}${bornAfter}\b`),
  ];
}

/** What a language's words announce, and the shapes that its countries use. They are matched in unaccented text. */
export const cuedPatterns = perLanguage((language): Pattern[] => {
  const sources = sourcesIn(language);
  const { at, dot, is, postcodeLabels, idShapes, codeShapes, addressShapes } = sources;
  return [
    cued(
      "email",
      String.raw`(?<![\w.+-])[\w.+-]{1,64}(?: ${dot} \w{1,30}){0,2}(?: ?[[(]at[\])] ?| @ ?|@ | ${at} | at (?=[\w-]{1,63} ${dot} ))[\w-]{1,63}(?:(?: ?[[(]${dot}[\])] ?| ${dot} |\.)[a-z]{2,24}){1,3}`,
    ),
    cued("id", idShapes),
    ...idsAndDates(sources),
    ...passwordsAndCodes(sources, language),
    ...doorCodes(sources),
    cued("code", codeShapes),
    cued("address", String.raw`\b${postcodeLabels}(?: ${is})?(?:${COLON})? (?<value>\d[\d -]{2,8}\d)`),
    cued("address", addressShapes),
  ];
});

/** What stands around a long number that is no phone's. */
export const numberCues = perLanguage((language) => {
  const { references, is, currencies } = sourcesIn(language);
  return {
    /** A number that the shop or a carrier gave out is named as one. */
    reference: new RegExp(String.raw`\b${references}(?: ${is})?:? ?#? ?(?:[a-z]{1,4}-?)?$`, "i"),
    currency: new RegExp(String.raw`^(?:,\d\d)?\s?${currencies}`, "i"),
  };
});
