import { postcodeOf } from "@/lib/core/addresses/postcodes";
import { countriesWithRegion } from "@/lib/core/addresses/regions";
import type { AddressDraft } from "@/lib/core/vocabulary/address";
import { labels } from "./contact";
import { countryNamed, isAlsoATown } from "./countries";
import { fromLists, isOn, isOwn, WORD_START } from "./lists";
import { hasCapitals, isListedName, isNameLike, isPerson, isProseWord } from "./name-words";
import { isRegionOf } from "./regions";
import { unit } from "./street";

export type Place = {
  fields: Pick<AddressDraft, "city" | "region" | "postalCode" | "country">;
  /** Flats, buildings and districts. */
  lines: string[];
  /** Words that go on from the street with no comma, though the town comes later: "Extension". */
  restOfStreet?: string;
  name?: string;
  /** `sure` where a town, a country and its postcode or region agree. `some` for a town with a postcode or a country. */
  certainty: "sure" | "some" | "none";
  /** The street is followed by more of a phrase, as in "Abbey Road posters". */
  runsOn: boolean;
  end: number;
};

type Part = { text: string; start: number; end: number };

/** Shapes that one country alone uses come first. */
const POSTCODES: [shape: string, country?: string][] = [
  [String.raw`[a-z]\d[a-z] ?\d[a-z]\d`, "CA"],
  [String.raw`[a-z]{1,2}\d[a-z\d]? ?\d[abd-hjlnp-uw-z]{2}`, "GB"],
  [String.raw`[ac-fhknprtv-y]\d[\dw] ?[ac-fhknprtv-y][\dac-fhknprtv-y]{3}`, "IE"],
  [String.raw`\d{5}-\d{3}`, "BR"],
  [String.raw`\d{4}-\d{3}`, "PT"],
  [String.raw`\d{3}-\d{4}`, "JP"],
  [String.raw`\d{2}-\d{3}`, "PL"],
  [String.raw`\d{4} ?(?!au|nz|ch|at|be|dk|no|za|gb|st|de|la|le|el)[a-z]{2}(?=,? \p{L}{3})`, "NL"],
  [String.raw`\d{5}[- ]\d{4}|(?:[a-z]{1,2}-)?\d{5,7}`],
  // Last, as a street may be named after a year.
  [String.raw`(?:[a-z]{1,2}-)?\d{4}|\d{3} \d{2,3}`],
];
const SHAPES = POSTCODES.map(([shape, country]) => ({
  pattern: new RegExp(String.raw`(?<![\p{L}\p{N}$€£#/-])(?:${shape})(?![\p{L}\p{N}/-]|[.,]\d\d\b)`, "iu"),
  country,
}));
const CITY_STATES = new Set(["SG", "HK", "MO", "MC", "GI", "LU", "VA"]);
const LONGEST_NAME = 5;

const commas = (all: string): string => ",".repeat(all.length);

const patterns = fromLists(({ either }) => ({
  parting: new RegExp(String.raw`^\.|^,? ${either.beforeTown}(?= )| - |[()〒]`, "gu"),
  nextSentence: new RegExp(
    String.raw`(?:[?!¿¡]|(?<!${WORD_START}(?:${either.abbreviations}|\p{L}))\.(?=\s|$)).*`,
    "isu",
  ),
}));

/** The text up to where the sentence goes on to something else. */
function untilProse(after: string): string {
  const text = after.replace(labels(), commas).replace(patterns().parting, commas).replace(patterns().nextSentence, "");
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{M}']+/gu)) {
    const rest = text.slice(index + word.length);
    // OR, ME, OK and HI are states, and "I" a flat.
    const isAbbreviation =
      word.length <= 2 && (/^,* *\d{5}/.test(rest) || (word !== "I" && word === word.toUpperCase()));
    const isConjunction = word === word.toLowerCase() && isOn("conjunctions", word);
    const joins = !isConjunction || (/^ \p{Lu}/u.test(rest) && /\p{Ll} $/u.test(text.slice(0, index)));
    if ((isProseWord(word) && !isAbbreviation) || !joins) return text.slice(0, index);
  }
  return text;
}

function partsOf(text: string): Part[] {
  return [...text.matchAll(/[^\s,;.:-](?:[^,;\n]*[^\s,;.:-])?/g)].map(({ 0: part, index: start }) => ({
    text: part,
    start,
    end: start + part.length,
  }));
}

/** The longest run of words that ends a part and passes the test, looking from the last part back. */
function findLast(parts: Part[], test: (words: string, isWhole: boolean) => boolean): Part | undefined {
  for (const { text, start, end } of parts.toReversed()) {
    const words = [...text.matchAll(/[^\s/]+/g)];
    for (const [at, { index }] of [...words.entries()].slice(-LONGEST_NAME)) {
      // "Ciudad de México" is one name.
      const isJoined = isOwn("openingJoiners", words[at - 1]?.[0] ?? "");
      if (!isJoined && test(text.slice(index), index === 0))
        return { text: text.slice(index), start: start + index, end };
    }
  }
  return undefined;
}

/** Takes what it finds out of the text, so that what is left over is the town. */
class Remainder {
  end = 0;
  constructor(private text: string) {}

  get parts(): Part[] {
    return partsOf(this.text);
  }

  take(part: Part | undefined): Part | undefined {
    if (!part) return undefined;
    this.text = this.text.slice(0, part.start) + commas(part.text) + this.text.slice(part.end);
    this.end = Math.max(this.end, part.end);
    return part;
  }

  match(pattern: RegExp): Part | undefined {
    const found = pattern.exec(this.text);
    return found ? { text: found[0], start: found.index, end: found.index + found[0].length } : undefined;
  }
}

function takeUnits(rest: Remainder): Part[] {
  const units: Part[] = [];
  // "89th Street 6C" has its flat with no word for one.
  const bare = rest.take(rest.match(/(?<=^,? )(?:\d{1,3}[a-z]|[a-z]\d{1,3}(?=,)|\d{1,3}(?=,))(?![\p{L}\p{N}/-])/iu));
  if (bare) units.push(bare);
  for (let next = rest.take(rest.match(unit())); next; next = rest.take(rest.match(unit()))) units.push(next);
  return units;
}

const isCode = (words: string): boolean => /^(?!u[ks])[a-z]{2}$/i.test(words);

type Area = { region?: Part; country?: string; named?: Part };

/** "CA" and "Georgia" are states before they are countries, unless the postcode says otherwise. */
function takeArea(rest: Remainder, postcode: Part | undefined, assumed: (string | undefined)[]): Area {
  const fits = (country: string): boolean => !postcode || postcodeOf(country, postcode.text) !== null;
  // Where the postcode comes before the town, no state follows it.
  const mayHaveState = !postcode || postcode.start > (rest.parts[0]?.start ?? -1);
  const isState = (words: string): boolean => mayHaveState && countriesWithRegion(words).some(fits);
  const last = findLast(rest.parts, (words, isWhole) => {
    const country = isAlsoATown(words) ? null : countryNamed(words);
    if (isState(words) || country === null) return isState(words);
    return !isCode(words) || (isWhole && words === words.toUpperCase() && fits(country));
  });
  // In "São Paulo - SP, 01310-200" a code before the postcode is no country.
  const isRegion = last && (isState(last.text) || (isCode(last.text) && (!postcode || last.start < postcode.start)));
  const named = isRegion ? undefined : rest.take(last);
  const country = named ? (countryNamed(named.text) ?? undefined) : undefined;

  const candidates = country ? [country] : [...assumed.flatMap((each) => each ?? []), "US", "CA", "AU", "IN", "MX"];
  // With a mistyped postcode, a state's code in capitals still says where this is.
  const readings = [
    ...candidates.filter((each) => each === country || fits(each)),
    ...(country ? [] : ["US", "CA", "AU"]),
  ];
  for (const each of readings) {
    const isMeant = (words: string): boolean => each === country || fits(each) || /^[A-Z]{2,3}$/.test(words);
    const region = findLast(
      rest.parts.slice(-2),
      (words, isWhole) => isMeant(words) && isRegionOf(each, words, isWhole),
    );
    // A region's name that stands alone is the town: New York, Madrid.
    const isTown = region?.start === rest.parts[0]?.start && (region?.text.length ?? 0) > 3;
    if (region && !isTown) return { region: rest.take(region), country: each, named };
  }
  return { country, named };
}

/** The town, region, postcode and country that open this text, in any usual order. */
export function readPlace(after: string, homeCountry?: string): Place {
  const text = untilProse(after);
  const rest = new Remainder(text);
  const units = takeUnits(rest);
  const shape = SHAPES.find(({ pattern }) => rest.match(pattern));
  const postcode = shape && rest.take(rest.match(shape.pattern));
  const area = takeArea(rest, postcode, [shape?.country, homeCountry]);

  const anchor = postcode ?? area.region ?? area.named;
  const { parts } = rest;
  const earlier = parts.filter(({ start }) => !anchor || start < anchor.start);
  const later = parts.filter((part) => !earlier.includes(part));
  const follows = postcode && later[0] && /^ +$/.test(text.slice(postcode.end, later[0].start));
  const isTown = (part: Part): boolean =>
    !/^[a-z]{1,2}$/i.test(part.text) && isNameLike(part.text.replace(/ \d{1,2}$/, ""), LONGEST_NAME);
  const towns = earlier.filter(isTown);
  // With nothing to mark the end of the address, only the words next to the street can be trusted to be part of it.
  const town = [
    follows && (!area.region || area.region.start > postcode.end) ? later[0] : undefined,
    anchor ? towns.at(-1) : towns.slice(0, 2).findLast((part, at) => at === 0 || hasCapitals(part.text)),
    later[0],
  ].find((part) => part && isTown(part));
  const person = parts.find(
    (part) => town && part.start > Math.max(town.end, rest.end) && isPerson(part.text) && isGivenName(part.text),
  );
  const others = parts.filter(
    (part) => part !== town && part !== person && part.start < Math.max(rest.end, town?.end ?? 0),
  );
  const restOfStreet = others.find(({ start }) => start === 1 && text.startsWith(" "));

  const fitsHome =
    homeCountry && postcode && postcodeOf(homeCountry, postcode.text) && !/^(?:US|AU)$/.test(homeCountry);
  const country = area.country ?? shape?.country ?? (fitsHome ? homeCountry : undefined);
  const city = town?.text ?? (country && CITY_STATES.has(country) ? area.named?.text : undefined);
  const postalCode = postcode && ((country && postcodeOf(country, postcode.text)) ?? postcode.text);
  const isValid = country && postcode && postcodeOf(country, postcode.text);
  const isAssumed = !area.country && !shape?.country;
  const isNamed = city !== undefined && hasCapitals(city);
  const isSure = city && (isValid ? isNamed || !isAssumed : isNamed && area.country);
  const isSome = city ? area.country || (postcode && (isNamed || postcode.text.length > 4)) : isValid && !isAssumed;
  return {
    fields: { city, region: area.region?.text, postalCode, country },
    lines: [...units, ...others.filter((part) => part !== restOfStreet)]
      .sort((one, other) => one.start - other.start)
      .map((part) => part.text),
    restOfStreet: restOfStreet?.text,
    name: person?.text,
    certainty: isSure ? "sure" : isSome ? "some" : "none",
    runsOn: parts[0]?.start === 1 && text.startsWith(" ") && !hasCapitals(parts[0].text),
    end: Math.max(rest.end, town?.end ?? 0, person?.end ?? 0),
  };
}

function isGivenName(text: string): boolean {
  return text.includes(" ") && isListedName(text.split(" ")[0]?.toLowerCase() ?? "");
}
