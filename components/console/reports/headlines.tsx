"use client";

import type { ReactNode } from "react";
import type { PeriodQuery, Report } from "@/lib/core/contracts/reports";
import { formatMoney } from "@/lib/core/money";
import { countOf } from "@/lib/core/text";
import { MEASURES, type Measure } from "@/lib/core/vocabulary/measures";
import { countIn, formatCount, formatShare, formatValue, NO_FIGURE } from "./figures";
import { useOpenRows, useReport } from "./use-report";

type Headline = { label?: string; group?: string; read(report: Report): [value: string, hint: string] };

const timing = (measure: Measure): Headline => ({
  read: ({ median, p95, count, currency }) => [
    formatValue(measure, median, currency),
    count > 0
      ? `Median; 95% of ${formatCount(count)} within ${formatValue(measure, p95, currency)}`
      : "None in this period",
  ],
});

const HEADLINES = {
  conversations: { read: ({ count, days }) => [formatCount(count), `${(count / days.length).toFixed(1)} a day`] },
  revenue: {
    read: ({ total, count, currency }) => [
      formatMoney(total, currency),
      `From ${countOf(count, "order")}, less refunds`,
    ],
  },
  goals: {
    label: "Done without a person",
    group: "alone",
    read(report) {
      const [alone, ended] = [countIn(report, "alone"), report.count - countIn(report, "in_progress")];
      return [formatShare(alone, ended), `${formatCount(alone)} of ${countOf(ended, "goal")} that ended or were left`];
    },
  },
  handoffs: { read: ({ count }) => [formatCount(count), "Cases opened on conversations"] },
  replies: timing("replies"),
  first_responses: timing("first_responses"),
  resolutions: timing("resolutions"),
  ratings: {
    label: "Rating",
    read: ({ total, count }) => [
      count > 0 ? `${(total / count).toFixed(1)} of 5` : NO_FIGURE,
      `From ${countOf(count, "rated case")}`,
    ],
  },
} satisfies Partial<Record<Measure, Headline>>;

type Name = keyof typeof HEADLINES;

function Figure({ measure, period }: { measure: Name; period: PeriodQuery }): ReactNode {
  const { data, error } = useReport(measure, period);
  const [, open] = useOpenRows();
  const { label = MEASURES[measure].label, group, read }: Headline = HEADLINES[measure];
  const [value, hint] = data ? read(data) : [NO_FIGURE, error ? "This did not load" : "Loading…"];
  return (
    <button
      type="button"
      onClick={() => open({ measure, group })}
      className="flex min-w-0 flex-col gap-0.5 rounded-lg border bg-surface px-4 py-3 text-left shadow-control transition-colors hover:border-line-strong hover:bg-sunken"
    >
      <span className="text-muted">{label}</span>
      <span className="font-semibold text-2xl tabular-nums tracking-tight">{value}</span>
      <span className="text-faint text-xs">{hint}</span>
    </button>
  );
}

export function Headlines({ measures, period }: { measures: Name[]; period: PeriodQuery }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4 lg:gap-4">
      {measures.map((measure) => (
        <Figure key={measure} measure={measure} period={period} />
      ))}
    </div>
  );
}
