"use client";

import { ShieldCheck } from "lucide-react";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { Totals } from "@/components/console/reports/totals";
import { DataTable } from "@/components/ui/data-table";
import { FilterBar, FilterSelect } from "@/components/ui/filter-bar";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { filterParam, PUSH, textParam } from "@/components/ui/url-params";
import { useApiList } from "@/lib/client/api/hooks";
import { listActionsContract } from "@/lib/core/contracts/actions";
import { inWords } from "@/lib/core/text";
import { actionStatusSchema } from "@/lib/core/vocabulary/action";
import { actionInStaffWords } from "@/lib/core/vocabulary/goals-and-actions";
import { ActionDrawer } from "./action-drawer";
import { COLUMNS } from "./columns";

function optionsOf(codes: readonly string[], words: (code: string) => string): { value: string; label: string }[] {
  return codes.map((value) => ({ value, label: words(value) }));
}

const EMPTY = {
  icon: ShieldCheck,
  title: "Nothing proposed yet",
  description: "An order, a cancellation or a refund request appears here when a buyer is shown its summary.",
};

export function ActionsPage({ kinds }: { kinds: string[] }): ReactNode {
  const [{ action, ...chosen }, change] = useQueryStates({
    status: filterParam(actionStatusSchema.options),
    kind: textParam,
    conversationId: textParam,
    action: textParam,
  });
  const actions = useApiList(listActionsContract, { query: chosen as object });
  const clear = (): void => void change({ status: null, kind: null, conversationId: null });
  const toolbar = (
    <FilterBar>
      <FilterSelect
        label="Status"
        value={chosen.status}
        options={optionsOf(actionStatusSchema.options, inWords)}
        onChange={(status) => change({ status })}
      />
      <FilterSelect
        label="Kind"
        value={chosen.kind}
        options={optionsOf(kinds, actionInStaffWords)}
        onChange={(kind) => change({ kind })}
      />
    </FilterBar>
  );
  return (
    <Page title="Actions" description="What people were asked to confirm, and what came of it." layout="flush">
      <Totals />
      {toolbar}
      <QueryState query={actions} empty={EMPTY} onClearFilters={Object.values(chosen).some(Boolean) && clear}>
        {(rows) => (
          <DataTable
            label="Actions"
            rows={rows}
            columns={COLUMNS}
            rowKey={({ id }) => id}
            activeKey={action}
            onRowClick={({ id }) => change({ action: id }, PUSH)}
            more={actions}
          />
        )}
      </QueryState>
      {action && <ActionDrawer id={action} onClose={() => change({ action: null })} />}
    </Page>
  );
}
