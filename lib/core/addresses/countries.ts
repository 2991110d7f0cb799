import { type CountryCode, getCountries, isSupportedCountry } from "libphonenumber-js";
import { fold } from "@/lib/core/text";

const names = new Intl.DisplayNames("en", { type: "region" });

export function isCountry(code: string): boolean {
  return isSupportedCountry(code);
}

export function countryName(code: string): string {
  return (isCountry(code) && names.of(code)) || code;
}

/** Case, accents and punctuation do not tell two place names apart. */
export function placeKey(name: string): string {
  return fold(name)
    .replace(/^the |&| and /g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const OTHER_NAMES: Partial<Record<CountryCode, string[]>> = {
  US: ["USA", "United States of America", "America"],
  GB: ["UK", "Great Britain", "Britain", "England", "Scotland", "Wales", "Northern Ireland"],
  AE: ["UAE"],
  CZ: ["Czech Republic"],
  DE: ["Deutschland"],
  HK: ["Hong Kong"],
  KR: ["Korea"],
  NL: ["Holland"],
  TR: ["Turkey"],
};

const BY_NAME = new Map(
  getCountries().flatMap((code) =>
    [code, countryName(code), ...(OTHER_NAMES[code] ?? [])].map((name) => [placeKey(name), code] as const),
  ),
);

/** The country that a code or an English name means. */
export function countryOf(typed: string): CountryCode | null {
  return BY_NAME.get(placeKey(typed)) ?? null;
}
