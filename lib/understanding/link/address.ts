import { LIMITS } from "@/lib/core/limits";
import { shippingSetting } from "@/lib/core/settings/orders";
import type { AddressDraft } from "@/lib/core/vocabulary/address";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";
import { blank, findEmail, findNamed, findPhone, type Span } from "./postal/contact";
import { fromLists, WORD_START } from "./postal/lists";
import { hasCapitals, inLatinMarks, isProse } from "./postal/name-words";
import { readOpening } from "./postal/opening";
import { readPlace } from "./postal/place";
import { findStreets, type Street, unit } from "./postal/street";
import { findUnspaced } from "./postal/unspaced";

export { findEmail } from "./postal/contact";
export { readAnswer, readField } from "./postal/field";

/** The span runs over the street, the place, and whichever name, email and phone came with them. */
export type FoundAddress = Span & { address: AddressDraft };

/** How far from its street the rest of an address is looked for. */
const REACH = 240;

const patterns = fromLists(({ either }) => ({
  introduced: new RegExp(String.raw`(?:^|[\n,:]|${WORD_START}${either.introductions})\s*$`, "iu"),
  counted: new RegExp(String.raw`${WORD_START}${either.counted}\s*$`, "iu"),
}));

function around(text: string, street: Street, homeCountry?: string): FoundAddress | null {
  // Words of a sentence name a street only in capitals, and with a whole place after them: "500 Pay Less Way".
  const isWordy = isProse(street.name);
  if (isWordy && !(street.looks === "plain" && street.name.split(" ").every(hasCapitals))) return null;
  const from = Math.max(0, street.start - REACH);
  const before = text.slice(from, street.start);
  const place = readPlace(text.slice(street.end, street.end + REACH), homeCountry);
  const opening = readOpening(before, street.isNumbered);
  const isIntroduced = patterns().introduced.test(before) || opening.lines.length > 0;
  const isAddress = {
    // "12 Mill Road" is an address by itself, but not in "add 2 Abbey Road posters".
    plain: place.certainty !== "none" || (isIntroduced && !place.runsOn && !patterns().counted.test(before)),
    likely: place.certainty !== "none",
    possible: place.certainty === "sure",
  }[isWordy ? "possible" : street.looks];
  if (!isAddress) return null;
  const lines = [street.text + (place.restOfStreet ? ` ${place.restOfStreet}` : ""), ...opening.lines];
  // A house with a name and no number is the first line, and its street the second.
  const house = street.isNumbered ? -1 : lines.findLastIndex((line, at) => at > 0 && !unit().test(line));
  const [line1] = lines.splice(Math.max(0, house), 1);
  const line2 = [...lines, ...place.lines].join(", ");
  return {
    address: { name: opening.name ?? place.name, line1, line2, ...place.fields },
    start: from + opening.start,
    end: street.end + place.end,
  };
}

/**
 * A postal address anywhere in a message, as far as it goes. Null without a street. A part that fits no field is
 * kept in the second line. `homeCountry` is assumed where none is named and the rest fits it.
 */
export function findAddress(message: string, homeCountry?: string): FoundAddress | null {
  let text = inLatinMarks(message);
  const email = findEmail(text);
  text = blank(text, email);
  const phone = findPhone(text);
  text = blank(text, phone);
  const named = findNamed(text);
  text = blank(text, named);

  let found = findUnspaced(text);
  for (const street of findStreets(text)) found ??= around(text, street, homeCountry);
  if (!found) return null;
  const spans = [found, email, phone, named].flatMap((span) => span ?? []);
  const fields = {
    ...found.address,
    name: named?.name ?? found.address.name,
    email: email?.email,
    phone: phone?.phone,
  };
  return {
    address: Object.fromEntries(
      Object.entries(fields).flatMap(([field, value]) =>
        value ? [[field, value.slice(0, LIMITS.formFieldCharacters + 1).toWellFormed()]] : [],
      ),
    ),
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

/** The country that buyers leave unsaid: the only one that the shop ships to, if there is only one. */
export async function readHomeCountry(ctx: Ctx): Promise<string | undefined> {
  const { methods } = await readSetting(ctx, shippingSetting);
  const served = new Set(methods.flatMap(({ countries }) => (countries.length > 0 ? countries : [undefined])));
  return served.size === 1 ? [...served][0] : undefined;
}
