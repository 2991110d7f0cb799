"use client";

import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { assistantSetting, modelSetting } from "@/lib/core/settings/assistant";
import { orderAccessSetting } from "@/lib/core/settings/shop";
import { SettingsForm } from "./settings-form";

export function AssistantSettings(): ReactNode {
  return (
    <Page title="Behaviour" layout="narrow">
      <SettingsForm
        setting={assistantSetting}
        title="Understanding"
        description="How a buyer's words are read. Neither interpreter can place an order."
      >
        {(form) => (
          <>
            <form.Select
              name="interpreter"
              label="Interpreter"
              options={[
                { value: "model", label: "The language model, when one is configured" },
                { value: "local", label: "Always the built-in parser" },
              ]}
              hint="The built-in parser takes over whenever the model is slow or its answer is invalid."
            />
            <form.Switch
              name="shadow"
              label="Compare with the other interpreter"
              hint="Runs it after the reply and records where the two disagree."
            />
            <form.Switch
              name="modelSummaries"
              label="Let the language model write summaries"
              hint="An entry is kept only if its quotation is found in the conversation."
            />
            <form.Select
              name="discovery"
              label="Follow-up searches"
              options={[
                { value: "live", label: "On" },
                { value: "shadow", label: "Recorded, but not used in replies" },
                { value: "off", label: "Off" },
              ]}
              hint="Reads “cheaper” or “same in blue” as a change to the last search."
            />
          </>
        )}
      </SettingsForm>
      <SettingsForm setting={modelSetting} title="Language model" description="These apply once a model is configured.">
        {(form) => (
          <>
            <form.Select
              name="use"
              label="Ask it to read a message"
              options={[
                { value: "when_needed", label: "When the built-in parser is unsure or finds no answer" },
                { value: "always", label: "Always" },
              ]}
            />
            <form.Number
              name="dailyTokens"
              label="Daily budget"
              unit="tokens"
              hint="Past it, the shop works without the model until midnight. Enter 0 for no limit."
            />
            <form.Switch
              name="wordedAnswers"
              label="Let it word answers about products and the shop"
              hint="Its citations, quotations, numbers and links are checked, but it can still misread a passage. Buyers can open the source."
            />
          </>
        )}
      </SettingsForm>
      <SettingsForm setting={assistantSetting} title="Consent">
        {(form) => (
          <form.Number
            name="confirmationMinutes"
            label="A summary can be confirmed for"
            unit="minutes"
            hint="After that, the buyer gets a fresh one at today's prices."
          />
        )}
      </SettingsForm>
      <SettingsForm
        setting={orderAccessSetting}
        title="Finding an order"
        description="An order placed outside the chat opens after a code sent to its email. These are further ways."
      >
        {(form) => (
          <>
            <form.Switch
              name="siteVouchesForEmail"
              label="Trust the email of a customer signed in on your site"
              hint="They can see and change that email's orders with no code. Switch it on only if your site verifies emails."
            />
            <form.Switch
              name="statusByPostcode"
              label="Show an order's status for its number and postcode"
              hint="No items, amounts, address or changes. Wrong postcodes count as wrong codes."
            />
          </>
        )}
      </SettingsForm>
    </Page>
  );
}
