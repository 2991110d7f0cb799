"use client";

import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { StoreApplies } from "@/components/console/settings/store/store-applies";
import { useStore } from "@/components/console/settings/store/use-store";
import { useSetting } from "@/components/console/settings/use-setting";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { offeredPaymentMethods, paymentSetting } from "@/lib/core/settings/orders";
import { PAYMENT_METHOD_LABELS, paymentMethodSchema } from "@/lib/core/vocabulary/orders";

const METHODS = paymentMethodSchema.options.map((value) => ({ value, label: PAYMENT_METHOD_LABELS[value] }));

export function PaymentSettings({ hasStripe }: { hasStripe: boolean }): ReactNode {
  const saved = useSetting(paymentSetting).data;
  const paysHere = useStore() === null;
  const offered = saved && paysHere ? offeredPaymentMethods(saved.methods, hasStripe) : undefined;
  return (
    <Page title="Payment" layout="narrow">
      <StoreApplies what="ways to pay" />
      {offered?.length === 0 && (
        <Notice tone="danger">Nobody can check out: paying online is the only way, and Stripe is not set up.</Notice>
      )}
      {offered?.includes("transfer") && !saved?.transferInstructions && (
        <Notice tone="warning">Buyers can choose a bank transfer, but are not told where to send it.</Notice>
      )}
      <SettingsForm setting={paymentSetting} title="How buyers pay">
        {(form) => (
          <>
            <form.Checkboxes
              name="methods"
              label="Ways to pay"
              options={METHODS}
              hint={
                hasStripe
                  ? "The first one ticked is the default. Online payments go through Stripe Checkout."
                  : "Paying online is offered only once STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET are set on the server."
              }
            />
            <form.Textarea
              name="transferInstructions"
              label="Bank details"
              optional
              hint="Shown with an order paid by transfer, and in its email."
            />
            <form.Number
              name="onlineMinutes"
              label="Time to pay online"
              unit="minutes"
              hint="After this an unpaid order lapses and its stock goes back."
            />
          </>
        )}
      </SettingsForm>
    </Page>
  );
}
