"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { StoreApplies } from "@/components/console/settings/store/store-applies";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { Page } from "@/components/ui/page";
import { countryOptions } from "@/lib/client/chat/countries";
import { countryName } from "@/lib/core/addresses/countries";
import { shippingSetting } from "@/lib/core/settings/orders";

function pickCountries(picked: string[], onChange: (picked: string[]) => void): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5">
      <Select
        aria-label="Add a country"
        value=""
        options={countryOptions().filter(({ value }) => !picked.includes(value))}
        onChange={({ target }) => onChange([...picked, target.value])}
        className="w-full"
      >
        <option value="">{picked.length === 0 ? "Everywhere" : "Add a country"}</option>
      </Select>
      {picked.map((code) => (
        <Button
          key={code}
          size="sm"
          icon={X}
          aria-label={`Remove ${countryName(code)}`}
          onClick={() => onChange(picked.filter((each) => each !== code))}
        >
          {countryName(code)}
        </Button>
      ))}
    </div>
  );
}

const NEW_METHOD = { name: "", countries: [], priceMinor: 0, freeFromMinor: null, estimate: "" };

export function ShippingSettings(): ReactNode {
  return (
    <Page title="Shipping" layout="narrow">
      <StoreApplies what="shipping rates" />
      <SettingsForm
        setting={shippingSetting}
        title="Where you ship, and for how much"
        description="The first method that serves a country is its default. A country with none cannot order."
      >
        {(form, currency) => (
          <form.Rows name="methods" label="Methods" noun="method" newRow={NEW_METHOD} fewest={1} ordered>
            {(row) => (
              <>
                <form.Text name={`${row}.name`} label="Name" placeholder="Express" />
                <form.Text name={`${row}.estimate`} label="Delivery time" placeholder="3 to 5 working days" optional />
                <form.Money name={`${row}.priceMinor`} label="Price" currency={currency} unit={currency} />
                <form.Money
                  name={`${row}.freeFromMinor`}
                  label="Free from"
                  hint="After any discount."
                  currency={currency}
                  unit={currency}
                  optional
                />
                <form.Custom name={`${row}.countries`} label="Countries">
                  {pickCountries}
                </form.Custom>
              </>
            )}
          </form.Rows>
        )}
      </SettingsForm>
    </Page>
  );
}
