import { getCountries } from "libphonenumber-js";
import { countryName } from "@/lib/core/addresses/countries";

export const COUNTRIES = getCountries()
  .map((value) => ({ value, label: countryName(value) }))
  .sort((a, b) => a.label.localeCompare(b.label, "en"));
