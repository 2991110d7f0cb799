import { type CountryCode, getCountries, isSupportedCountry } from "libphonenumber-js";
import { ENGLISH, perLanguage, perLocale } from "@/lib/core/languages/speech";
import { fold } from "@/lib/core/text";

const names = perLocale((locale) => new Intl.DisplayNames(locale, { type: "region" }));

export function isCountry(code: string): boolean {
  return isSupportedCountry(code);
}

export function countryName(code: string): string {
  return (isCountry(code) && names().of(code)) || code;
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
  HK: ["Hong Kong"],
  KR: ["Korea"],
  NL: ["Holland"],
  TR: ["Turkey"],
};

/** As its own people write it: España, Österreich, 日本. */
function ownName(code: string): string {
  const { language } = new Intl.Locale("und", { region: code }).maximize();
  return new Intl.DisplayNames([language, "en"], { type: "region" }).of(code) ?? code;
}

const byName = perLanguage((language): Map<string, CountryCode> => {
  const inLanguages = [language, ENGLISH].map(({ code }) => new Intl.DisplayNames(code, { type: "region" }));
  return new Map(
    getCountries().flatMap((code) =>
      [code, ownName(code), ...inLanguages.map((each) => each.of(code) ?? code), ...(OTHER_NAMES[code] ?? [])].map(
        (name) => [placeKey(name), code] as const,
      ),
    ),
  );
});

/** The country that a code means, or its name in English, in its own language or in the one being spoken. */
export function countryOf(typed: string): CountryCode | null {
  if (isSupportedCountry(typed)) return typed;
  return byName().get(placeKey(typed)) ?? null;
}
