import { ENGLISH, type Language, type Speech, speech } from "@/lib/core/languages/speech";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { Ctx } from "@/lib/platform/context";
import { allLanguages, findLanguage } from "@/lib/platform/languages/languages";
import { languagesAmong, localeAmong, shopLanguages } from "@/lib/platform/languages/locale";

type Recorded = Pick<Scene, "locale" | "languages" | "catalogLanguage">;

/** The speech under way, for a scene. */
export async function recordSpeech(ctx: Ctx): Promise<Recorded> {
  const { locale, catalogLanguage } = speech();
  const languages = (await shopLanguages(ctx)).map(({ code }) => code);
  return {
    locale,
    ...(languages.some((code) => code !== ENGLISH.code) && { languages }),
    ...(catalogLanguage.code !== ENGLISH.code && { catalogLanguage: catalogLanguage.code }),
  };
}

/** The speech that a scene was decided in. It needs no database, and a replay file may hold anything. */
export function recordedSpeech({
  locale,
  catalogLanguage,
}: Recorded): Pick<Speech, "language" | "locale" | "catalogLanguage"> {
  const language = findLanguage(String(locale)) ?? ENGLISH;
  return {
    language,
    locale: localeAmong([language, ...allLanguages()], String(locale)),
    catalogLanguage: findLanguage(String(catalogLanguage)) ?? ENGLISH,
  };
}

export function languagesOf({ languages = [] }: Recorded): Language[] {
  return languagesAmong(languages);
}

/** For flows, which may not reach the files themselves. They are the same for every shop and every turn. */
export function knownLanguage(code: string): Language | undefined {
  return findLanguage(code);
}
