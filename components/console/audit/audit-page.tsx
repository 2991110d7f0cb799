"use client";

import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { type Column, DataTable } from "@/components/ui/data-table";
import { DescriptionList } from "@/components/ui/description-list";
import { Dialog } from "@/components/ui/dialog";
import { FilterBar, FilterSelect, SearchBox } from "@/components/ui/filter-bar";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { formatDateTime, RelativeTime } from "@/components/ui/relative-time";
import { useUrlState } from "@/components/ui/use-url-state";
import { useApiList } from "@/lib/client/api/hooks";
import { type AuditEntry, listAuditActionsContract, listAuditContract } from "@/lib/core/contracts/audit";
import { listStaffContract } from "@/lib/core/contracts/staff";
import { LIMITS } from "@/lib/core/limits";

/** `staff.change_role` reads "Staff: change role", and `amountMinor` reads "Amount minor". */
function inWords(name: string): string {
  const words = name
    .replace(".", ": ")
    .replace(/_|(?=[A-Z])/g, " ")
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function detailsOf({ detail }: AuditEntry): { label: string; value: string }[] {
  return Object.entries(detail)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => ({
      label: inWords(name),
      value: [value]
        .flat()
        .map((each) => (typeof each === "string" ? each : JSON.stringify(each)))
        .join(", "),
    }));
}

function summaryOf(entry: AuditEntry): string {
  return detailsOf(entry)
    .map(({ label, value }) => `${label}: ${value}`)
    .join(" · ");
}

const whoDid = ({ staffName }: AuditEntry): string => staffName ?? "Command line";

const COLUMNS: Column<AuditEntry>[] = [
  { header: "What", cell: ({ action }) => inWords(action) },
  { header: "Who", cell: whoDid },
  {
    header: "Details",
    cell: (entry) => <span className="text-muted">{summaryOf(entry)}</span>,
    grow: true,
    hideBelow: "md",
  },
  { header: "When", cell: ({ at }) => <RelativeTime at={at} />, align: "right" },
];

export function AuditPage(): ReactNode {
  const [query, setQuery] = useUrlState({ staffId: "", action: "", target: "" });
  const [chosen, setChosen] = useState<AuditEntry | null>(null);
  const entries = useApiList(listAuditContract, { query });
  const actions = useApiList(listAuditActionsContract, {}).data ?? [];
  const members = useApiList(listStaffContract, { query: { limit: LIMITS.pageItems } }).data ?? [];
  const filtered = Object.values(query).some(Boolean);
  const everything = { staffId: null, action: null, target: null };

  function followTarget(target: string): void {
    setQuery({ ...everything, target }, { push: true });
    setChosen(null);
  }

  const toolbar = (
    <FilterBar>
      <SearchBox label="Find by id" value={query.target} onChange={(target) => setQuery({ target: target.trim() })} />
      <FilterSelect
        label="Who"
        value={query.staffId}
        onChange={(staffId) => setQuery({ staffId })}
        options={members.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <FilterSelect
        label="What"
        value={query.action}
        onChange={(action) => setQuery({ action })}
        options={actions.map((value) => ({ value, label: inWords(value) }))}
      />
    </FilterBar>
  );

  return (
    <Page
      title="Audit log"
      description="Who did what, recorded with the change itself."
      layout="flush"
      toolbar={toolbar}
    >
      <QueryState
        query={entries}
        empty={{ icon: ScrollText, title: "Nothing recorded yet" }}
        onClearFilters={filtered ? () => setQuery(everything) : undefined}
      >
        {(rows) => (
          <DataTable
            label="Audit log"
            rows={rows}
            columns={COLUMNS}
            rowKey={({ sequence }) => String(sequence)}
            onRowClick={setChosen}
            more={entries}
          />
        )}
      </QueryState>
      {chosen && (
        <Dialog
          open
          onOpenChange={() => setChosen(null)}
          title={inWords(chosen.action)}
          footer={<Button onClick={() => followTarget(chosen.target)}>Show everything done to this</Button>}
        >
          <DescriptionList
            items={[
              { label: "Who", value: whoDid(chosen) },
              { label: "When", value: formatDateTime(chosen.at) },
              { label: "Done to", value: <span className="font-mono text-xs">{chosen.target}</span> },
              ...detailsOf(chosen),
            ]}
          />
        </Dialog>
      )}
    </Page>
  );
}
