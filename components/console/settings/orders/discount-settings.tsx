"use client";

import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { StoreApplies } from "@/components/console/settings/store/store-applies";
import { Page } from "@/components/ui/page";
import { discountsSetting } from "@/lib/core/settings/orders";

const NEW_CODE = {
  code: "",
  percentOff: 0,
  amountOffMinor: 0,
  freeShipping: false,
  minimumMinor: 0,
  lastDay: null,
  maxUses: null,
  maxUsesPerEmail: null,
};

export function DiscountSettings(): ReactNode {
  return (
    <Page title="Discounts" layout="narrow">
      <StoreApplies what="discount codes" />
      <SettingsForm
        setting={discountsSetting}
        title="Discount codes"
        description="An order takes one code. Anyone who knows it can use it, up to its limits. A cancelled order gives its use back."
      >
        {(form, currency) => (
          <form.Rows name="codes" label="Codes" noun="code" newRow={NEW_CODE}>
            {(row) => (
              <>
                <form.Text name={`${row}.code`} label="Code" placeholder="WELCOME10" />
                <form.Text name={`${row}.lastDay`} label="Last day" type="date" optional />
                <form.Number name={`${row}.percentOff`} label="Percentage off" unit="%" />
                <form.Money name={`${row}.amountOffMinor`} label="Amount off" currency={currency} unit={currency} />
                <form.Money
                  name={`${row}.minimumMinor`}
                  label="Once the items come to"
                  currency={currency}
                  unit={currency}
                />
                <form.Number name={`${row}.maxUses`} label="Most uses in all" optional />
                <form.Number name={`${row}.maxUsesPerEmail`} label="Most uses for each email" optional />
                <form.Switch name={`${row}.freeShipping`} label="Free shipping" />
              </>
            )}
          </form.Rows>
        )}
      </SettingsForm>
    </Page>
  );
}
