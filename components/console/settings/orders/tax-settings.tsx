"use client";

import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { Page } from "@/components/ui/page";
import { COUNTRIES } from "@/lib/client/chat/countries";
import { taxRateSchema, taxSetting } from "@/lib/core/settings/orders";
import { rowsOf } from "./rows-control";

const rates = rowsOf({
  noun: "rate",
  schema: taxRateSchema,
  blank: { country: "", region: "", percent: 0 },
  fields: [
    { name: "country", label: "Country", type: "select", options: [{ value: "", label: "Choose" }, ...COUNTRIES] },
    { name: "region", label: "State or region", type: "text", placeholder: "The whole country" },
    { name: "percent", label: "Rate", type: "number", unit: "%" },
  ],
});

export function TaxSettings(): ReactNode {
  return (
    <Page title="Tax" layout="narrow">
      <SettingsForm
        setting={taxSetting}
        title="How tax is charged"
        fields={[
          { name: "label", label: "What buyers call it", type: "text", placeholder: "VAT" },
          {
            name: "mode",
            label: "Product prices",
            type: "select",
            options: [
              { value: "added", label: "Have tax added at checkout" },
              { value: "included", label: "Include tax already" },
            ],
          },
          { name: "percent", label: "Usual rate", type: "number", unit: "%", hint: "Wherever no rate below applies." },
          { name: "onShipping", label: "Shipping is taxed too", type: "switch" },
        ]}
      />
      <SettingsForm
        setting={taxSetting}
        title="By place of delivery"
        description="A region's rate wins over its country's."
        fields={[{ name: "rates", label: "Rates", type: "custom", render: rates }]}
      />
    </Page>
  );
}
