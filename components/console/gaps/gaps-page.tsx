"use client";

import { CircleCheck, EyeOff, MessageCircleQuestionMark } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { formatCount } from "@/components/console/reports/figures";
import { useStaff } from "@/components/console/shell/staff-context";
import { Button } from "@/components/ui/button";
import { type Column, DataTable } from "@/components/ui/data-table";
import type { EmptyStateProps } from "@/components/ui/empty-state";
import { FilterBar, FilterSelect } from "@/components/ui/filter-bar";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { Segmented } from "@/components/ui/tabs";
import { choiceParam, filterParam, PUSH, textParam } from "@/components/ui/url-params";
import { useApiList } from "@/lib/client/api/hooks";
import { type GapItem, listGapsContract, noteRemedyContract } from "@/lib/core/contracts/gaps";
import {
  GAP_DAYS,
  GAP_KINDS,
  type GapStatus,
  gapKindSchema,
  gapStatusSchema,
  type RemedyKind,
} from "@/lib/core/vocabulary/gaps";
import { GapDrawer } from "./gap-drawer";
import { CriteriaBadges, GapProgress, PROGRESS, progressOf, Trend } from "./gap-parts";
import { REMEDIES, suggestedFor } from "./remedies";

const PAGE = 25;
const CRITERIA_SHOWN = 3;

const EMPTY: Record<GapStatus, EmptyStateProps> = {
  open: {
    icon: MessageCircleQuestionMark,
    title: "No open gaps",
    description:
      "Unanswered questions, misread messages, empty searches and handoffs appear here within seconds, grouped by meaning.",
  },
  closed: {
    icon: CircleCheck,
    title: "None closed yet",
    description: "A gap moves here once its messages, asked again, get an answer.",
  },
  dismissed: {
    icon: EyeOff,
    title: "None dismissed",
    description: "Dismiss what the shop will not answer or sell, and messages like it stay off the list.",
  },
};

const STATUSES = gapStatusSchema.options.map((value) => ({ value, label: PROGRESS[value].label }));
const KINDS = gapKindSchema.options.map((value) => ({ value, label: GAP_KINDS[value] }));

function Topic({ gap }: { gap: GapItem }): ReactNode {
  const { topic, kind, examples, criteria } = gap;
  return (
    <span className="block py-1.5">
      <span className="flex items-center gap-1.5">
        <span className="truncate">{topic}</span>
        {progressOf(gap) !== gap.status && <GapProgress gap={gap} />}
        <span className="flex gap-1 max-lg:hidden">
          <CriteriaBadges criteria={criteria.filter(({ label }) => !topic.includes(label)).slice(0, CRITERIA_SHOWN)} />
        </span>
      </span>
      <span className="block truncate font-normal text-faint text-xs">
        {GAP_KINDS[kind]} · {examples.map((example) => `“${example}”`).join(" · ")}
      </span>
    </span>
  );
}

const COLUMNS: Column<GapItem>[] = [
  { header: "What buyers wanted", grow: true, cell: (gap) => <Topic gap={gap} /> },
  { header: "Conversations", align: "right", cell: ({ conversations }) => formatCount(conversations) },
  {
    header: "To staff",
    align: "right",
    hideBelow: "xl",
    cell: ({ handoffs }) => (handoffs ? formatCount(handoffs) : "–"),
  },
  {
    header: `${GAP_DAYS} days`,
    hideBelow: "sm",
    cell: ({ trend }) => <Trend trend={trend} className="h-5 w-[89px]" />,
  },
  { header: "Last asked", align: "right", hideBelow: "lg", cell: ({ lastAt }) => <RelativeTime at={lastAt} /> },
];

export function GapsPage(): ReactNode {
  const [{ status, kind, gap }, setUrl] = useQueryStates({
    status: choiceParam(gapStatusSchema.options, "open"),
    kind: filterParam(gapKindSchema.options),
    gap: textParam,
  });
  const [remedy, setRemedy] = useState<RemedyKind | null>(null);
  const gaps = useApiList(listGapsContract, { query: { status, kind: kind || undefined, limit: PAGE } });
  const mayRemedy = noteRemedyContract.access.includes(useStaff().role) && status === "open";

  function open(id: string | null, withRemedy: RemedyKind | null = null): void {
    setRemedy(withRemedy);
    setUrl({ gap: id }, PUSH);
  }

  const remedyColumn: Column<GapItem> = {
    header: "Remedy",
    hideBelow: "md",
    cell: (row) => (
      <Button size="sm" className="w-full" onClick={() => open(row.id, suggestedFor(row))}>
        {REMEDIES[suggestedFor(row)].label}
      </Button>
    ),
  };
  const toolbar = (
    <FilterBar>
      <Segmented label="Status" value={status} options={STATUSES} onChange={(next) => setUrl({ status: next })} />
      <FilterSelect label="Kind" value={kind} options={KINDS} onChange={(next) => setUrl({ kind: next })} />
    </FilterBar>
  );
  return (
    <Page
      title="Gaps"
      description={`What buyers asked for in the last ${GAP_DAYS} days and did not get.`}
      layout="flush"
      toolbar={toolbar}
    >
      <QueryState query={gaps} empty={EMPTY[status]} onClearFilters={kind && (() => setUrl({ kind: null }))}>
        {(rows) => (
          <DataTable
            label="Gaps"
            rows={rows}
            columns={mayRemedy ? [...COLUMNS, remedyColumn] : COLUMNS}
            rowKey={({ id }) => id}
            onRowClick={({ id }) => open(id)}
            activeKey={gap}
            more={gaps}
          />
        )}
      </QueryState>
      {gap && <GapDrawer key={gap} id={gap} remedy={remedy} onRemedy={setRemedy} onClose={() => open(null)} />}
    </Page>
  );
}
