import { getCountries } from "libphonenumber-js/min";

const names = new Intl.DisplayNames("en", { type: "region" });

/** ISO 3166-1 codes with their names, in alphabetical order. `Intl` can name a country but not list them. */
export const COUNTRIES = getCountries()
  .map((value) => ({ value, label: names.of(value) ?? value }))
  .sort((a, b) => a.label.localeCompare(b.label, "en"));
