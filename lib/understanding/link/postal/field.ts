import { isSupportedCountry, parsePhoneNumberFromString } from "libphonenumber-js";
import { countryOf } from "@/lib/core/addresses/countries";
import { postcodeOf } from "@/lib/core/addresses/postcodes";
import { regionOf } from "@/lib/core/addresses/regions";
import { LIMITS } from "@/lib/core/limits";
import type { AddressDraft, AddressField, AskedFields } from "@/lib/core/vocabulary/address";
import { blank, findEmail, labels } from "./contact";
import { countryNamed } from "./countries";
import { fromLists } from "./lists";
import { inLatinMarks, isNameLike, isProse, isThings, withoutOpening } from "./name-words";
import { readPlace } from "./place";
import { findStreets, unit } from "./street";

const patterns = fromLists(({ either }) => ({
  leadIn: new RegExp(`^(?:${either.fillers}[, ]+){0,3}(?:${either.beforeAnswer} )?`, "iu"),
  signOff: new RegExp(`(?:,? ${either.afterAnswer})?(?: ?[.!]{1,3})?$`, "iu"),
  betweenNames: new RegExp(`,| (?:&|${either.conjunctions})(?= )`, "gu"),
}));

const isQuestion = (text: string): boolean => /[?¿]/.test(text);

/** The answer without the words around it: "oh, it's Leeds, thanks". */
function bare(typed: string): string {
  const text = inLatinMarks(typed).replace(/\s+/g, " ").replace(labels(), "");
  return text
    .replace(/^[ ,]+|[ ,]{1,200}$/g, "")
    .replace(patterns().leadIn, "")
    .replace(patterns().signOff, "")
    .trim();
}

function readLine(text: string): string | null {
  const [street] = findStreets(text);
  const isStreet = street?.start === 0 && !isProse(street.name);
  const isLine = isStreet || unit().exec(text)?.index === 0 || !isProse(text);
  return isLine && /[\p{L}\p{N}]/u.test(text) ? text : null;
}

type Reader = (text: string, country: string | undefined) => string | null;

const READERS: Record<AddressField, Reader> = {
  name: (text) => (isNameLike(text.replaceAll(patterns().betweenNames, ""), 7) && !isThings(text) ? text : null),
  email: (text) => findEmail(text)?.email ?? null,
  phone(text, country) {
    if (!/^\+?[\d ().-]{5,25}$/.test(text)) return null;
    if (!country || !isSupportedCountry(country)) return text;
    return parsePhoneNumberFromString(text, country)?.isPossible() ? text : null;
  },
  line1: (text) => (/\p{L}/u.test(text) ? readLine(text) : null),
  line2: readLine,
  city: (text) => (isNameLike(text.replace(/ \d{1,2}e?$/, "").replaceAll(",", ""), 6) ? text : null),
  region(text, country) {
    if (country && regionOf(country, "") === null) return regionOf(country, text);
    return /^\p{L}{2,3}$/u.test(text) && text === text.toUpperCase() ? text : READERS.city(text, country);
  },
  postalCode(text, country) {
    const isShaped = /^(?=.*\d)[a-z\d]{2,7}(?:[ -][a-z\d]{2,4})?$/i.test(text) && !/[a-z]{4}/i.test(text);
    return country ? postcodeOf(country, text) : isShaped && text.length > 2 ? text.toUpperCase() : null;
  },
  // "No" and "it" are Norway and Italy only in capitals.
  country: (text) =>
    text.length === 2 && text !== text.toUpperCase() && isProse(text.toLowerCase())
      ? null
      : (countryNamed(text) ?? countryNamed(withoutOpening(text))),
};

/** The value that an answer gives for this field. Null unless it could be one: a question or a request never is. */
export function readField(field: AddressField, typed: string, country?: string): string | null {
  if (field !== "email" && (isQuestion(typed) || typed.length > 2 * LIMITS.formFieldCharacters)) return null;
  const text = field === "email" ? typed : bare(typed);
  const value = text && READERS[field](text, (country && countryOf(country)) || undefined);
  return value && value.length <= LIMITS.formFieldCharacters ? value : null;
}

/** These have a closed form, so an answer that fits one is not taken for a name or a town. */
const CLOSED: readonly AddressField[] = ["postalCode", "phone", "country"];
const OF_A_PLACE: readonly AddressField[] = ["city", "region", "postalCode"];

/** What an answer gives of the fields that were asked for: one of them, or a town with its postcode, and an email. */
export function readAnswer(typed: string, { fields, country }: AskedFields): AddressDraft | null {
  const email = fields.includes("email") ? findEmail(typed) : null;
  const text = blank(typed, email).replace(/,{2,}/g, ",");
  const place = fields.some((field) => OF_A_PLACE.includes(field)) ? readPlace(`, ${bare(text)}`, country) : null;
  const isPlace = place && place.certainty !== "none" && place.fields.city && !isQuestion(text);
  const hasCodes = country !== undefined && regionOf(country, "") === null;
  const closed = fields.filter((field) => CLOSED.includes(field) || (field === "region" && hasCodes));
  const [one] = [...closed, ...fields.filter((field) => field !== "email")].flatMap((field) => {
    const value = readField(field, text, country);
    return value ? [[field, value] as const] : [];
  });
  const isOne = one && (!isPlace || closed.includes(one[0]));
  const given = isOne ? [one] : isPlace ? Object.entries({ ...place.fields, line2: place.lines.join(", ") }) : [];
  const entries = [...given, ["email", email?.email]].filter(([, value]) => value);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}
