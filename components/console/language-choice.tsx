"use client";

import type { ReactNode } from "react";
import { useSetting } from "@/components/console/settings/use-setting";
import { Select } from "@/components/ui/field";
import { shopSetting } from "@/lib/core/settings/shop";
import { languageName } from "./language-name";

/** None until the setting has loaded. */
export function useShopLanguages(): string[] {
  return useSetting(shopSetting).data?.languages ?? [];
}

/** One of the shop's languages. The empty value is its first, and with only one there is nothing to show. */
export function LanguageChoice({ value, onChange }: { value: string; onChange: (code: string) => void }): ReactNode {
  const languages = useShopLanguages();
  if (languages.length < 2) return null;
  return (
    <Select
      aria-label="Language"
      className="shrink-0"
      value={value || languages[0]}
      options={languages.map((code) => ({ value: code, label: languageName(code) }))}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** What to ask the server for, given a language from the address, which the shop may have dropped since. */
export function useServedLanguage(wanted: string): string | undefined {
  const languages = useShopLanguages();
  return wanted && (languages.length === 0 || languages.includes(wanted)) ? wanted : undefined;
}
