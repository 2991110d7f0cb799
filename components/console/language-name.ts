import { useSetting } from "@/components/console/settings/use-setting";
import { ENGLISH, IN_ENGLISH } from "@/lib/core/languages/speech";
import { shopSetting } from "@/lib/core/settings/shop";

const names = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });

/** For staff: "German", or "Portuguese (Brazil)". */
export function languageName(locale: string): string {
  return names.of(locale === IN_ENGLISH.locale ? ENGLISH.code : locale) ?? locale;
}

/** Null for English in a shop that serves nothing else, where it goes without saying. */
export function useConversationLanguage(locale: string | null | undefined): string | null {
  const hasOthers = useSetting(shopSetting).data?.languages.some((code) => code !== ENGLISH.code);
  return locale && (hasOthers || locale !== IN_ENGLISH.locale) ? languageName(locale) : null;
}
