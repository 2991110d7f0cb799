import { ENGLISH, type Language, type Speech } from "@/lib/core/languages/speech";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";
import { findLanguage } from "./languages";
import { PSEUDO_LOCALE, pseudoLanguageFor } from "./pseudo";
import { speechFor } from "./speaking";

const REGIONS = new Intl.DisplayNames("en", { type: "region", fallback: "none" });

function parsed(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}

/** Those of a shop's `languages` that have files, in its order. */
export function languagesAmong(codes: readonly string[]): [Language, ...Language[]] {
  const [first = ENGLISH, ...rest] = codes.flatMap((code) => findLanguage(code) ?? []);
  return [first, ...rest];
}

export async function shopLanguages(ctx: Ctx): Promise<[Language, ...Language[]]> {
  return languagesAmong((await readSetting(ctx, shopSetting)).languages);
}

/**
 * The locale for someone who asks for `wanted`, which may be any text: in the shop's first language, unless it names
 * another of them. Only a known region is kept with the language, so there are few locales and `Intl` takes them all.
 */
export function localeAmong(served: readonly [Language, ...Language[]], wanted?: string | null): string {
  if (pseudoLanguageFor(wanted)) return PSEUDO_LOCALE;
  const asked = wanted ? parsed(wanted) : undefined;
  const language = served.find(({ code }) => code === asked?.language);
  // A shop that has chosen no languages writes its prices and dates in one way for everyone.
  if (!language || served.every(({ code }) => code === ENGLISH.code)) return served[0].grammar.locale;
  return asked?.region && REGIONS.of(asked.region) ? `${language.code}-${asked.region}` : language.grammar.locale;
}

export async function servedLocale(ctx: Ctx, wanted?: string | null): Promise<string> {
  return localeAmong(await shopLanguages(ctx), wanted);
}

/** As `speechFor`, but in the shop's first language where it does not serve this one, or no longer does. */
export async function servedSpeech(ctx: Ctx, wanted?: string | null): Promise<Speech> {
  return speechFor(ctx, await servedLocale(ctx, wanted));
}
