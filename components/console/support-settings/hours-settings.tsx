"use client";

import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { useSetting } from "@/components/console/settings/use-setting";
import { Page } from "@/components/ui/page";
import { shopSetting } from "@/lib/core/settings/shop";
import { supportSetting } from "@/lib/core/settings/support";
import { OpeningHoursControl } from "./opening-hours-control";

const MINUTES = { type: "number", unit: "minutes" } as const;

export function HoursSettings(): ReactNode {
  const timeZone = useSetting(shopSetting).data?.timeZone;
  return (
    <Page title="Hours and deadlines" layout="narrow">
      <SettingsForm
        setting={supportSetting}
        title="When the team answers"
        description="Outside these hours, a buyer who asks for a person is told when you are back."
        fields={[
          {
            name: "hours",
            label: "Opening hours",
            type: "custom",
            hint: timeZone && `In the shop's time zone, ${timeZone}.`,
            render: (hours, onChange) => <OpeningHoursControl hours={hours} onChange={onChange} />,
          },
          {
            name: "closedDates",
            label: "Closed on",
            type: "lines",
            placeholder: "2027-01-01",
            hint: "One date a line.",
          },
        ]}
      />
      <SettingsForm
        setting={supportSetting}
        title="Deadlines"
        description="They count opening hours only. A change applies to cases opened from now on."
        fields={[
          { name: "firstResponseMinutes", label: "First response", ...MINUTES },
          { name: "urgentFirstResponseMinutes", label: "First response to an urgent case or a hold", ...MINUTES },
          { name: "resolutionMinutes", label: "Resolution", ...MINUTES },
          { name: "nearDeadlineMinutes", label: "A deadline is near from", type: "number", unit: "minutes before" },
        ]}
      />
      <SettingsForm
        setting={supportSetting}
        title="Following up"
        fields={[
          { name: "unreadEmailMinutes", label: "Email a reply that the buyer has not seen after", ...MINUTES },
          { name: "askForRating", label: "Ask for a rating", type: "switch", hint: "Once, when a case is resolved." },
        ]}
      />
    </Page>
  );
}
