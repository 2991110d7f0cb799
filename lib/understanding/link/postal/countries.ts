import type { CountryCode } from "libphonenumber-js";
import { countryOf, placeKey } from "@/lib/core/addresses/countries";
import { isOwn } from "./lists";
import { WORDS } from "./words";

/** As `countryOf`, and by what people call it too: "EE. UU.", "Angleterre". */
export function countryNamed(typed: string): CountryCode | null {
  const ending = `:${placeKey(typed)}`;
  const [code] =
    WORDS.countries
      .words()
      .find((entry) => entry.endsWith(ending))
      ?.split(":") ?? [];
  return countryOf(code ?? typed);
}

/** After a street, Granada is the city. */
export function isAlsoATown(typed: string): boolean {
  return isOwn("notCountries", placeKey(typed));
}
