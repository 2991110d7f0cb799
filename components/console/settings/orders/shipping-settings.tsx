"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { Page } from "@/components/ui/page";
import { COUNTRIES } from "@/lib/client/chat/countries";
import { countryName } from "@/lib/core/addresses/countries";
import { shippingMethodSchema, shippingSetting } from "@/lib/core/settings/orders";
import { rowsOf } from "./rows-control";

function pickCountries(picked: string[], onChange: (picked: string[]) => void): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5">
      <Select
        aria-label="Add a country"
        value=""
        options={COUNTRIES.filter(({ value }) => !picked.includes(value))}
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

const methods = rowsOf({
  noun: "method",
  schema: shippingMethodSchema,
  blank: { name: "", countries: [], priceMinor: 0, freeFromMinor: null, estimate: "" },
  ordered: true,
  fields: [
    { name: "name", label: "Name", type: "text", placeholder: "Express" },
    { name: "estimate", label: "Delivery time", type: "text", placeholder: "3 to 5 working days" },
    { name: "priceMinor", label: "Price", type: "money" },
    { name: "freeFromMinor", label: "Free from", type: "money", hint: "After any discount. Empty for never." },
    { name: "countries", label: "Countries", type: "custom", render: pickCountries },
  ],
});

export function ShippingSettings(): ReactNode {
  return (
    <Page title="Shipping" layout="narrow">
      <SettingsForm
        setting={shippingSetting}
        title="Where you ship, and for how much"
        description="The first method that serves a country is its default. A country with none cannot order."
        fields={[{ name: "methods", label: "Methods", type: "custom", render: methods }]}
      />
    </Page>
  );
}
