"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { FailingChecksNotice, IncidentNotice } from "@/components/console/health/trouble-notices";
import { DailyChart } from "@/components/console/reports/daily-chart";
import { GroupBars } from "@/components/console/reports/group-bars";
import { Headlines } from "@/components/console/reports/headlines";
import { ReportCard } from "@/components/console/reports/report-card";
import { RowsDrawer } from "@/components/console/reports/rows-drawer";
import { useStaff } from "@/components/console/shell/staff-context";
import { Page } from "@/components/ui/page";
import { OPERATORS, SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { Checklist } from "./checklist";
import { OpenCases } from "./open-cases";
import { Outcomes } from "./outcomes";
import { SampleNotice } from "./sample-notice";
import { WaitingWork } from "./waiting-work";

const WEEK = { days: 7 };

function ThisWeek(): ReactNode {
  return (
    <>
      <div className="mt-2 -mb-1 flex items-baseline justify-between">
        <h2 className="font-semibold">The last 7 days</h2>
        <Link href="/console/reports" className="link py-0.5">
          All reports
        </Link>
      </div>
      <Headlines period={WEEK} measures={["conversations", "revenue", "goals", "handoffs"]} />
      <div className="grid gap-4 lg:grid-cols-2">
        <ReportCard measure="conversations" period={WEEK} Chart={DailyChart} />
        <ReportCard measure="funnel" period={WEEK} Chart={GroupBars} />
        <ReportCard measure="failures" period={WEEK} Chart={GroupBars} />
        <ReportCard measure="empty_searches" period={WEEK} Chart={GroupBars} />
      </div>
      <RowsDrawer period={WEEK} />
    </>
  );
}

export function OverviewPage(): ReactNode {
  const { role } = useStaff();
  const operates = OPERATORS.includes(role);
  return (
    <Page title="Overview">
      {operates && <FailingChecksNotice />}
      <IncidentNotice linked={operates} />
      {role === "admin" && <SampleNotice />}
      {operates && <Outcomes period={WEEK} title="How sessions ended in the last 7 days" />}
      {SHOP_STAFF.includes(role) && <WaitingWork />}
      {role === "admin" && <Checklist />}
      {operates ? <ThisWeek /> : <OpenCases />}
    </Page>
  );
}
