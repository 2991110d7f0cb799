"use client";

import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { Outcomes } from "@/components/console/overview/outcomes";
import { Input } from "@/components/ui/field";
import { Page } from "@/components/ui/page";
import { Segmented } from "@/components/ui/tabs";
import { textParam } from "@/components/ui/url-params";
import { readReportContract } from "@/lib/core/contracts/reports";
import { DailyChart } from "./daily-chart";
import { GroupBars } from "./group-bars";
import { Headlines } from "./headlines";
import { ReportCard } from "./report-card";
import { RowsDrawer } from "./rows-drawer";
import { useReport } from "./use-report";

const LENGTHS = [
  { value: "1", label: "1 day" },
  { value: "7", label: "7 days" },
  { value: "30", label: "30 days" },
  { value: "90", label: "90 days" },
  { value: "365", label: "A year" },
];

const BY_GROUP = ["funnel", "goals", "failures", "empty_searches", "handoffs", "ratings"] as const;

export function ReportsPage(): ReactNode {
  const [{ days, until }, change] = useQueryStates({ days: textParam.withDefault("30"), until: textParam });
  // A date passes through the year 2 while it is typed.
  const { query } = readReportContract;
  const period = query.safeParse({ days, until }).data ?? query.safeParse({ days }).data ?? query.parse({});
  const lastDay = useReport("conversations", period).data?.days.at(-1)?.day;
  const actions = (
    <>
      <Segmented label="Period" value={days} options={LENGTHS} onChange={(next) => change({ days: next })} />
      <label htmlFor="until" className="flex items-center gap-2 text-muted">
        ending
        <Input
          id="until"
          type="date"
          key={String(Boolean(lastDay))}
          defaultValue={until || lastDay}
          onChange={({ target }) => change({ until: target.value })}
          className="w-36"
        />
      </label>
    </>
  );
  return (
    <Page title="Reports" description="Press any number for its rows." actions={actions}>
      <Outcomes period={period} title="How sessions ended" />
      <Headlines
        period={period}
        measures={[
          "conversations",
          "revenue",
          "goals",
          "handoffs",
          "replies",
          "first_responses",
          "resolutions",
          "ratings",
        ]}
      />
      <div className="grid gap-4 lg:grid-cols-2">
        <ReportCard measure="conversations" period={period} Chart={DailyChart} />
        <ReportCard measure="revenue" period={period} Chart={DailyChart} />
        {BY_GROUP.map((measure) => (
          <ReportCard key={measure} measure={measure} period={period} Chart={GroupBars} />
        ))}
        <ReportCard measure="interpreters" period={period} Chart={GroupBars} />
        <ReportCard measure="model_tokens" period={period} Chart={DailyChart} />
      </div>
      <RowsDrawer period={period} />
    </Page>
  );
}
