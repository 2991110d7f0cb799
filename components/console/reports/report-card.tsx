"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { QueryState } from "@/components/ui/query-state";
import type { PeriodQuery, Report } from "@/lib/core/contracts/reports";
import { MEASURES, type Measure } from "@/lib/core/vocabulary/measures";
import { type Rows, useOpenRows, useReport } from "./use-report";

export type ChartProps = { measure: Measure; report: Report; open: (rows: Rows) => void };

type ReportCardProps = { measure: Measure; period: PeriodQuery; Chart: (props: ChartProps) => ReactNode };

export function ReportCard({ measure, period, Chart }: ReportCardProps): ReactNode {
  const query = useReport(measure, period);
  const [, open] = useOpenRows();
  const { label, about } = MEASURES[measure];
  const rows = (
    <Button size="sm" variant="ghost" aria-label={`Rows of ${label}`} onClick={() => open({ measure })}>
      Rows
    </Button>
  );
  return (
    <Card title={label} description={about} actions={rows}>
      <QueryState query={query}>
        {(report) =>
          report.count > 0 ? (
            <Chart measure={measure} report={report} open={open} />
          ) : (
            <p className="py-8 text-center text-faint">None in this period.</p>
          )
        }
      </QueryState>
    </Card>
  );
}
