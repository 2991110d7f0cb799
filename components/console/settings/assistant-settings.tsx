"use client";

import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { assistantSetting } from "@/lib/core/settings/assistant";
import { SettingsForm } from "./settings-form";

export function AssistantSettings(): ReactNode {
  return (
    <Page title="Behaviour" layout="narrow">
      <SettingsForm
        setting={assistantSetting}
        title="Understanding"
        description="How a buyer's words are read. Neither interpreter can place an order or write a reply."
        fields={[
          {
            name: "interpreter",
            label: "Interpreter",
            type: "select",
            options: [
              { value: "model", label: "The language model, when one is configured" },
              { value: "local", label: "Always the local classifier" },
            ],
            hint: "The local classifier takes over whenever the model is slow or its answer is invalid.",
          },
          {
            name: "shadow",
            label: "Compare with the other interpreter",
            type: "switch",
            hint: "Runs it after the reply and records where the two disagree.",
          },
          {
            name: "modelSummaries",
            label: "Let the language model write summaries",
            type: "switch",
            hint: "An entry is kept only if its quotation is found in the conversation.",
          },
          {
            name: "discovery",
            label: "Follow-up searches",
            type: "select",
            options: [
              { value: "live", label: "On" },
              { value: "shadow", label: "Recorded, but not used in replies" },
              { value: "off", label: "Off" },
            ],
            hint: "Reads “cheaper” or “same in blue” as a change to the last search.",
          },
        ]}
      />
      <SettingsForm
        setting={assistantSetting}
        title="Consent"
        fields={[
          {
            name: "confirmationMinutes",
            label: "A summary can be confirmed for",
            type: "number",
            unit: "minutes",
            hint: "After that, the buyer gets a fresh one at today's prices.",
          },
        ]}
      />
    </Page>
  );
}
