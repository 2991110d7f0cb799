"use client";

import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { shopSetting } from "@/lib/core/settings/shop";
import { SettingsForm } from "./settings-form";
import { useSetting } from "./use-setting";

const currencyNames = new Intl.DisplayNames("en", { type: "currency" });
const CURRENCIES = Intl.supportedValuesOf("currency").map((value) => ({
  value,
  label: `${value} · ${currencyNames.of(value)}`,
}));

export function ShopSettings(): ReactNode {
  // Browsers list different spellings of a zone, and the saved one must always be on offer.
  const savedZone = useSetting(shopSetting).data?.timeZone ?? "UTC";
  const zones = [...new Set(["UTC", savedZone, ...Intl.supportedValuesOf("timeZone")])];
  return (
    <Page title="General" layout="narrow">
      <SettingsForm
        setting={shopSetting}
        title="Your shop"
        fields={[
          { name: "name", label: "Shop name", type: "text" },
          { name: "greeting", label: "Greeting", type: "textarea", hint: "The first thing the chat says." },
          {
            name: "colour",
            label: "Colour",
            type: "colour",
            hint: "For buttons and the widget. Text on it is chosen to stay readable.",
          },
          {
            name: "currency",
            label: "Currency",
            type: "select",
            options: CURRENCIES,
            hint: "Prices are not converted, so choose this before you add products.",
          },
          {
            name: "timeZone",
            label: "Time zone",
            type: "select",
            options: zones.map((value) => ({ value, label: value.replaceAll("_", " ") })),
            hint: "For opening hours and reports.",
          },
        ]}
      />
    </Page>
  );
}
