"use client";

import { Check, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { bulkCasesContract, type CaseItem, caseOptionsContract } from "@/lib/core/contracts/cases";
import { countOf } from "@/lib/core/text";

type Change = { action: "resolve" } | { action: "assign"; assigneeId: string | null };
type BulkBarProps = { ticked: CaseItem[]; all: CaseItem[]; onTickAll: (ids: string[]) => void };

export function BulkBar({ ticked, all, onTickAll }: BulkBarProps): ReactNode {
  const assignees = useApi(caseOptionsContract, {}).data?.assignees ?? [];
  const bulk = useApiMutation(bulkCasesContract);

  /** Those that were refused stay ticked. */
  function apply(change: Change): void {
    bulk.mutateAsync({ body: { ...change, caseIds: ticked.map(({ id }) => id) } }).then(({ done, refused }) => {
      if (done > 0)
        toast.success(`${change.action === "resolve" ? "Resolved" : "Reassigned"} ${countOf(done, "case")}`);
      const reasons = [...new Set(refused.map(({ message }) => message))].join(" ");
      if (reasons) toast.error(`${countOf(refused.length, "case")} left unchanged. ${reasons}`);
      onTickAll(refused.map(({ caseId }) => caseId));
    }, toast.error);
  }

  return (
    <div className="flex h-12 shrink-0 items-center gap-1.5 border-t bg-sunken pr-2 pl-2.5">
      <Checkbox
        label="Tick all"
        hideLabel
        checked={ticked.length === all.length || "indeterminate"}
        onCheckedChange={(checked) => onTickAll(checked ? all.map(({ id }) => id) : [])}
      />
      <p role="status" className="flex-1 font-medium tabular-nums">
        {countOf(ticked.length, "case")}
      </p>
      <Menu
        trigger={
          <Button size="sm" icon={UserRound} disabled={bulk.isPending}>
            Assign
          </Button>
        }
      >
        {assignees.map(({ id, name }) => (
          <MenuItem key={id} onSelect={() => apply({ action: "assign", assigneeId: id })}>
            {name}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem onSelect={() => apply({ action: "assign", assigneeId: null })}>Nobody</MenuItem>
      </Menu>
      <Button size="sm" icon={Check} busy={bulk.isPending} onClick={() => apply({ action: "resolve" })}>
        Resolve
      </Button>
    </div>
  );
}
