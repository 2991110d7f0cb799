"use client";

import type { ReactNode } from "react";
import { countIn, formatCount, formatShare, NO_FIGURE } from "@/components/console/reports/figures";
import { useOpenRows, useReport } from "@/components/console/reports/use-report";
import { Card } from "@/components/ui/card";
import { QueryState } from "@/components/ui/query-state";
import type { PeriodQuery, Report } from "@/lib/core/contracts/reports";
import { countOf } from "@/lib/core/text";
import { SESSION_OUTCOMES, type SessionOutcome } from "@/lib/core/vocabulary/outcomes";

const ENDINGS: { outcome: SessionOutcome; colour: string; means: string }[] = [
  { outcome: "ordered", colour: "bg-success", means: "Here or at the store's checkout" },
  { outcome: "resolved", colour: "bg-info", means: "Got the last thing asked for" },
  { outcome: "handed_off", colour: "bg-warning", means: "Went to staff" },
  { outcome: "abandoned", colour: "bg-control", means: "Left something unfinished" },
  { outcome: "failed", colour: "bg-danger", means: "Was not helped, or said so" },
];

function Endings({ report }: { report: Report }): ReactNode {
  const [, open] = useOpenRows();
  const ended = report.count - countIn(report, "in_progress");
  return (
    <>
      <div aria-hidden className="mx-2 mb-2 flex h-2 gap-0.5 overflow-hidden rounded-full bg-sunken">
        {ENDINGS.map(({ outcome, colour }) => (
          <span
            key={outcome}
            hidden={!countIn(report, outcome)}
            className={colour}
            style={{ flex: countIn(report, outcome) }}
          />
        ))}
      </div>
      <div className="grid grid-cols-2 sm:grid-cols-3 lg:grid-cols-5">
        {ENDINGS.map(({ outcome, colour, means }) => (
          <button
            key={outcome}
            type="button"
            onClick={() => open({ measure: "outcomes", group: outcome })}
            className="flex min-w-0 flex-col gap-0.5 rounded-md p-2 text-left hover:bg-sunken"
          >
            <span className="flex items-center gap-1.5 text-muted">
              <span aria-hidden className={`size-2 rounded-full ${colour}`} />
              {SESSION_OUTCOMES[outcome]}
            </span>
            <span className="tabular-nums">
              <span className="font-semibold text-2xl tracking-tight">{formatCount(countIn(report, outcome))}</span>{" "}
              {ended > 0 && <span className="ml-1 text-faint">{formatShare(countIn(report, outcome), ended)}</span>}
            </span>
            <span className="text-faint text-xs">{means}</span>
          </button>
        ))}
      </div>
    </>
  );
}

/** Each number opens its sessions in the page's `RowsDrawer`. */
export function Outcomes({ period, title }: { period: PeriodQuery; title: string }): ReactNode {
  const sessions = useReport("outcomes", period);
  const ratings = useReport("rated_answers", period).data;
  const [, open] = useOpenRows();
  const count = (report: Report | undefined, group: string): string =>
    report ? formatCount(countIn(report, group)) : NO_FIGURE;
  const asides = [
    { measure: "outcomes", group: undefined, label: countOf(sessions.data?.count ?? 0, "session") },
    { measure: "outcomes", group: "in_progress", label: `${count(sessions.data, "in_progress")} still going` },
    { measure: "rated_answers", group: "helpful", label: `${count(ratings, "helpful")} rated helpful` },
    { measure: "rated_answers", group: "unhelpful", label: `${count(ratings, "unhelpful")} not helpful` },
  ] as const;
  const links = asides.map(({ label, ...rows }) => (
    <button
      key={`${rows.measure} ${rows.group}`}
      type="button"
      onClick={() => open(rows)}
      className="link mr-1 min-h-6 text-xs"
    >
      {label}
    </button>
  ));
  return (
    <Card flush title={title} description="A session ends after 30 idle minutes." actions={sessions.data && links}>
      <div className="p-2 pt-4">
        <QueryState query={sessions}>{(report) => <Endings report={report} />}</QueryState>
      </div>
    </Card>
  );
}
