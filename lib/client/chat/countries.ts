import { getCountries } from "libphonenumber-js";
import { countryName, isCountry } from "@/lib/core/addresses/countries";
import { perLocale } from "@/lib/core/languages/speech";

/** Named and sorted for the page's locale. */
export const countryOptions = perLocale((locale) => {
  const { compare } = new Intl.Collator(locale);
  return getCountries()
    .map((value) => ({ value, label: countryName(value) }))
    .sort((a, b) => compare(a.label, b.label));
});

/** The country in a language tag such as `en-GB`, or "" where it names none. */
export function countryOfLanguage(tag: string): string {
  return tag.split("-").find(isCountry) ?? "";
}
