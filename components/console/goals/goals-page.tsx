"use client";

import { Target } from "lucide-react";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { Totals } from "@/components/console/reports/totals";
import { DataTable } from "@/components/ui/data-table";
import { FilterBar, FilterSelect } from "@/components/ui/filter-bar";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { Segmented } from "@/components/ui/tabs";
import { choiceParam, textParam } from "@/components/ui/url-params";
import { useApiList } from "@/lib/client/api/hooks";
import { listGoalsContract } from "@/lib/core/contracts/goals";
import { inWords } from "@/lib/core/text";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { goalInWords } from "@/lib/core/vocabulary/goals-and-actions";
import { COLUMNS } from "./columns";

const STATUSES = (["open", "blocked", "paused", "completed", "abandoned", "all"] as const).map((value) => ({
  value,
  label: inWords(value),
}));
const AGES = [
  { value: "1", label: "Older than an hour" },
  { value: "24", label: "Older than a day" },
  { value: "168", label: "Older than a week" },
];

const PARAMS = {
  status: choiceParam(
    STATUSES.map(({ value }) => value),
    "open",
  ),
  kind: textParam,
  olderThanHours: textParam,
  conversationId: textParam,
};

export function GoalsPage({ kinds }: { kinds: string[] }): ReactNode {
  const [chosen, change] = useQueryStates(PARAMS);
  const { status, kind, olderThanHours, conversationId } = chosen;
  const goals = useApiList(listGoalsContract, {
    query: { ...chosen, status: status === "all" ? "" : status } as object,
  });
  const clear = (): void => void change({ kind: null, olderThanHours: null, conversationId: null });

  const toolbar = (
    <FilterBar>
      <Segmented label="Status" value={status} options={STATUSES} onChange={(next) => change({ status: next })} />
      <FilterSelect
        label="Kind"
        value={kind}
        options={kinds.map((value) => ({ value, label: goalInWords(value) }))}
        onChange={(next) => change({ kind: next })}
      />
      <FilterSelect
        label="Age"
        value={olderThanHours}
        options={AGES}
        onChange={(next) => change({ olderThanHours: next })}
      />
    </FilterBar>
  );
  const empty = {
    icon: Target,
    title: status === "all" ? "No goals yet" : `No ${status} goals`,
    description:
      "A goal opens when a buyer or a seller starts on something, and stays until it is finished or given up.",
  };

  return (
    <Page title="Goals" description="What buyers and sellers are in the middle of." layout="flush">
      <Totals />
      {toolbar}
      <QueryState query={goals} empty={empty} onClearFilters={(kind || olderThanHours || conversationId) && clear}>
        {(rows) => (
          <DataTable
            label="Goals"
            rows={rows}
            columns={COLUMNS}
            rowKey={({ id }) => id}
            rowHref={(goal) => tracePath(goal.conversationId, goal.touchedAt)}
            more={goals}
          />
        )}
      </QueryState>
    </Page>
  );
}
