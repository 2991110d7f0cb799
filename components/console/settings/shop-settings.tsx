"use client";

import type { ReactNode } from "react";
import { Input } from "@/components/ui/field";
import { Page } from "@/components/ui/page";
import { currencyDigits } from "@/lib/core/currencies";
import { mailSetting, shopSetting } from "@/lib/core/settings/shop";
import { CurrencyWarning } from "./currency-warning";
import { LanguageSettings } from "./language-settings";
import { SettingsForm } from "./settings-form";
import { useStore } from "./store/use-store";
import { useSetting } from "./use-setting";

const currencyNames = new Intl.DisplayNames("en", { type: "currency" });

function pickColour(value: string, onChange: (colour: string) => void): ReactNode {
  const bound = { value, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) };
  return (
    <div className="flex gap-2">
      <Input {...bound} aria-label="Colour code" className="w-32 font-mono" />
      <input
        {...bound}
        type="color"
        aria-label="Open the picker"
        className="h-8 w-10 cursor-pointer rounded-md border border-line-strong p-0.5"
      />
    </div>
  );
}

export function ShopSettings({ languages }: { languages: string[] }): ReactNode {
  // Browsers list different spellings of a zone, and the saved one must always be on offer.
  const savedZone = useSetting(shopSetting).data?.timeZone ?? "UTC";
  const store = useStore();
  const currencies = Object.keys(currencyDigits())
    .sort()
    .map((value) => ({ value, label: `${value} · ${currencyNames.of(value)}` }));
  const zones = [...new Set(["UTC", savedZone, ...Intl.supportedValuesOf("timeZone")])];
  return (
    <Page title="General" layout="narrow">
      <SettingsForm setting={shopSetting} title="Your shop">
        {(form, currency) => (
          <>
            <form.Text name="name" label="Shop name" />
            <form.Textarea name="greeting" label="Greeting" hint="The first thing the chat says." />
            <form.Custom
              name="colour"
              label="Colour"
              hint="For buttons and the widget. Text on it is chosen to stay readable."
            >
              {pickColour}
            </form.Custom>
            <form.Select
              name="currency"
              label="Currency"
              options={currencies}
              disabled={Boolean(store)}
              hint={
                store
                  ? `It follows your ${store.platform} store’s own.`
                  : "Prices are not converted, so choose this before you add products."
              }
            />
            <CurrencyWarning from={currency} to={form.watch("currency")} />
            <form.Select
              name="timeZone"
              label="Time zone"
              options={zones.map((value) => ({ value, label: value.replaceAll("_", " ") }))}
              hint="For opening hours and reports."
            />
          </>
        )}
      </SettingsForm>
      <LanguageSettings available={languages} />
      <SettingsForm setting={mailSetting} title="Email">
        {(form) => (
          <form.Text
            name="replyTo"
            label="Reply-To address"
            optional
            inputMode="email"
            placeholder="help@shop.example.com"
            hint="Where a buyer's answer to one of your emails goes. Answers do not reach the inbox here."
          />
        )}
      </SettingsForm>
    </Page>
  );
}
