"use client";

import type { ReactNode } from "react";
import { Redacted } from "@/components/console/traces/redacted";
import { type Column, DataTable } from "@/components/ui/data-table";
import { Dialog } from "@/components/ui/dialog";
import { DownloadButton } from "@/components/ui/download-button";
import { FilterSelect } from "@/components/ui/filter-bar";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { apiUrl } from "@/lib/client/api/call";
import { useApiList } from "@/lib/client/api/hooks";
import {
  exportReportContract,
  listReportRowsContract,
  type PeriodQuery,
  type ReportRow,
} from "@/lib/core/contracts/reports";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { MEASURES } from "@/lib/core/vocabulary/measures";
import { formatDay, formatValue } from "./figures";
import { type Rows, useOpenRows, useReport } from "./use-report";

type OpenRowsProps = { rows: Rows; period: PeriodQuery; open: (rows: Rows | null) => void };

function About({ about, label, buyer }: ReportRow): ReactNode {
  return (
    <>
      <Redacted>{about || label}</Redacted>
      <span className="block truncate font-normal text-faint text-xs">
        {about ? `${buyer.label} · ${label}` : buyer.label}
      </span>
    </>
  );
}

function OpenRows({ rows, period, open }: OpenRowsProps): ReactNode {
  const { measure, group, day } = rows;
  const { label, about, unit } = MEASURES[measure];
  const input = { params: { measure }, query: { ...period, group, day } };
  const list = useApiList(listReportRowsContract, input);
  const { groups = [], days = [], currency = "USD" } = useReport(measure, period).data ?? {};
  const value: Column<ReportRow> = {
    header: "Value",
    cell: (row) => formatValue(measure, row.value, currency),
    align: "right",
  };
  const columns: Column<ReportRow>[] = [
    { header: "Opens its trace", cell: (row) => <About {...row} />, grow: true },
    ...(unit ? [value] : []),
    { header: "When", cell: ({ at }) => <RelativeTime at={at} />, align: "right", className: "text-muted" },
  ];
  return (
    <Dialog
      open
      size="drawer"
      onOpenChange={() => open(null)}
      title={label}
      description={about}
      footer={<DownloadButton url={apiUrl(exportReportContract, input)}>Export CSV</DownloadButton>}
    >
      <div className="mb-2 flex flex-wrap gap-2">
        <FilterSelect
          label="Group"
          value={group ?? ""}
          options={groups.map((each) => ({ value: each.group, label: `${each.label} (${each.count})` }))}
          onChange={(next) => open({ ...rows, group: next })}
        />
        <FilterSelect
          label="Day"
          value={day ?? ""}
          options={days.map((each) => ({ value: each.day, label: `${formatDay(each.day)} (${each.count})` })).reverse()}
          onChange={(next) => open({ ...rows, day: next })}
        />
      </div>
      <div className="-mx-5">
        <QueryState
          query={list}
          empty={{ title: "None in this period" }}
          onClearFilters={(group || day) && (() => open({ measure }))}
        >
          {(items) => (
            <DataTable
              label={label}
              rows={items}
              columns={columns}
              rowKey={({ id }) => id}
              rowHref={(row) => tracePath(row.conversationId, row.position)}
              more={list}
            />
          )}
        </QueryState>
      </div>
    </Dialog>
  );
}

/** The rows behind whichever figure was pressed. */
export function RowsDrawer({ period }: { period: PeriodQuery }): ReactNode {
  const [rows, open] = useOpenRows();
  return rows && <OpenRows rows={rows} period={period} open={open} />;
}
