"use client";

import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { useApiList } from "@/lib/client/api/hooks";
import { listCasesContract } from "@/lib/core/contracts/cases";
import { casePath, ruleLabel } from "@/lib/core/vocabulary/cases";

export function OpenCases(): ReactNode {
  const cases = useApiList(listCasesContract, { query: { view: "open", sort: "priority", limit: 8 } });
  return (
    <Card flush title="Next in the inbox">
      <QueryState
        query={cases}
        empty={{ icon: CircleCheck, title: "Nobody is waiting", description: "New cases appear here as they open." }}
      >
        {(rows) => (
          <DataTable
            label="Open cases"
            rows={rows}
            rowKey={({ id }) => id}
            rowHref={({ id }) => casePath(id)}
            columns={[
              { header: "Case", cell: ({ number, title }) => `#${number} ${title}`, grow: true },
              { header: "Why", cell: ({ rule }) => ruleLabel(rule), hideBelow: "md", className: "text-muted" },
              {
                header: "Opened",
                cell: ({ openedAt }) => <RelativeTime at={openedAt} />,
                align: "right",
                className: "text-muted",
              },
            ]}
          />
        )}
      </QueryState>
    </Card>
  );
}
