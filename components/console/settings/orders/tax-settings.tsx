"use client";

import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { StoreApplies } from "@/components/console/settings/store/store-applies";
import { Page } from "@/components/ui/page";
import { countryOptions } from "@/lib/client/chat/countries";
import { taxSetting } from "@/lib/core/settings/orders";

export function TaxSettings(): ReactNode {
  return (
    <Page title="Tax" layout="narrow">
      <StoreApplies what="tax rates" />
      <SettingsForm setting={taxSetting} title="How tax is charged">
        {(form) => (
          <>
            <form.Text name="label" label="What buyers call it" placeholder="VAT" />
            <form.Select
              name="mode"
              label="Product prices"
              options={[
                { value: "added", label: "Have tax added at checkout" },
                { value: "included", label: "Include tax already" },
              ]}
            />
            <form.Number name="percent" label="Usual rate" unit="%" hint="Wherever no rate below applies." />
            <form.Switch name="onShipping" label="Shipping is taxed too" />
          </>
        )}
      </SettingsForm>
      <SettingsForm
        setting={taxSetting}
        title="By place of delivery"
        description="A region's rate wins over its country's."
      >
        {(form) => (
          <form.Rows name="rates" label="Rates" noun="rate" newRow={{ country: "", region: "", percent: 0 }}>
            {(row) => (
              <>
                <form.Select name={`${row}.country`} label="Country" options={countryOptions()} placeholder="Choose" />
                <form.Text name={`${row}.region`} label="State or region" placeholder="The whole country" optional />
                <form.Number name={`${row}.percent`} label="Rate" unit="%" />
              </>
            )}
          </form.Rows>
        )}
      </SettingsForm>
    </Page>
  );
}
