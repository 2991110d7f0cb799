import { getCountries } from "libphonenumber-js";
import { countryName } from "@/lib/core/addresses/countries";

export const COUNTRIES = getCountries()
  .map((value) => ({ value, label: countryName(value) }))
  .sort((a, b) => a.label.localeCompare(b.label, "en"));

/** The country in a language tag such as `en-GB`, or "" where it names none. */
export function countryOfLanguage(tag: string): string {
  const subtags = tag.split("-");
  return COUNTRIES.find(({ value }) => subtags.includes(value))?.value ?? "";
}
