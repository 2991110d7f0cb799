"use client";

import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { Page } from "@/components/ui/page";
import { returnsSetting } from "@/lib/core/settings/orders";
import { RETURN_REASON_LABELS } from "@/lib/core/vocabulary/returns";

const REASONS = Object.entries(RETURN_REASON_LABELS).map(([value, label]) => ({ value, label }));

export function ReturnsSettings(): ReactNode {
  return (
    <Page title="Returns" layout="narrow">
      <SettingsForm setting={returnsSetting} title="Returns and refunds">
        {(form, currency) => (
          <>
            <form.Number
              name="windowDays"
              label="Return window"
              unit="days from delivery"
              hint="After it, buyers are offered a person. Staff can still refund."
            />
            <form.Number
              name="transitDays"
              label="Time in transit"
              unit="days from shipping"
              hint="Where nobody marks an order delivered, its window starts after this."
            />
            <form.Money
              name="agentRefundLimitMinor"
              label="What an agent may refund on one order"
              hint="Above it an administrator decides."
              currency={currency}
              unit={currency}
            />
          </>
        )}
      </SettingsForm>
      <SettingsForm
        setting={returnsSetting}
        title="Sending goods back"
        description="Buyers get the instructions and the address once a return or an exchange is approved."
      >
        {(form) => (
          <>
            <form.Textarea
              name="instructions"
              label="Instructions"
              hint="Such as how to pack it, and who pays the postage."
            />
            <form.Textarea name="returnAddress" label="Return address" />
            <form.Number
              name="exchangeHoldDays"
              label="Hold a replacement for"
              unit="days"
              hint="From the request, and afresh from its approval. After that it goes back on sale, and the exchange stays open."
            />
          </>
        )}
      </SettingsForm>
      <SettingsForm
        setting={returnsSetting}
        title="Approving without staff"
        description="A buyer's refund or exchange must keep within all three limits. Each approval is in the audit log."
      >
        {(form, currency) => (
          <>
            <form.Switch
              name="autoApprove"
              label="Approve small requests without staff"
              hint="For an order paid online, approving sends the Stripe refund at once, before any goods are back. That cannot be undone."
            />
            <form.Money
              name="autoApproveUpToMinor"
              label="Up to"
              hint="For all of one order's refunds and exchanges together."
              currency={currency}
              unit={currency}
            />
            <form.Checkboxes name="autoApproveReasons" label="For these reasons" options={REASONS} />
            <form.Number name="autoApproveDays" label="Within" unit="days of the order being placed" />
          </>
        )}
      </SettingsForm>
    </Page>
  );
}
