"use client";

import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { Status, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { type Column, DataTable } from "@/components/ui/data-table";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { toast } from "@/components/ui/toast";
import { useApiList, useApiMutation } from "@/lib/client/api/hooks";
import { type DeliveryItem, listDeliveriesContract, retryDeliveryContract } from "@/lib/core/contracts/notifications";
import { countOf } from "@/lib/core/text";

const STATUSES: Record<DeliveryItem["status"], { label: string; tone: Tone; retriable?: boolean }> = {
  pending: { label: "Waiting", tone: "warning", retriable: true },
  running: { label: "Sending", tone: "info" },
  unknown: { label: "Unknown", tone: "warning", retriable: true },
  done: { label: "Delivered", tone: "success" },
  failed: { label: "Failed", tone: "danger", retriable: true },
  undone: { label: "Undone", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "neutral" },
};

function Subject({
  delivery: { title, destinationName, error, attempts, nextAttemptAt },
}: {
  delivery: DeliveryItem;
}): ReactNode {
  return (
    <div className="whitespace-normal">
      {title}
      <p className="text-faint text-xs">
        To {destinationName ?? "a removed destination"}
        {error && `. ${error}, after ${countOf(attempts, "attempt")}`}
        {error && nextAttemptAt && (
          <>
            . Next <RelativeTime at={nextAttemptAt} />
          </>
        )}
      </p>
    </div>
  );
}

export function DeliveryLog(): ReactNode {
  const deliveries = useApiList(listDeliveriesContract, {});
  const retry = useApiMutation(retryDeliveryContract);
  const columns: Column<DeliveryItem>[] = [
    { header: "Notification", grow: true, cell: (delivery) => <Subject delivery={delivery} /> },
    {
      header: "When",
      hideBelow: "sm",
      cell: ({ createdAt }) => <RelativeTime at={createdAt} className="text-muted" />,
    },
    { header: "Outcome", cell: ({ status }) => <Status tone={STATUSES[status].tone}>{STATUSES[status].label}</Status> },
    {
      header: "Retry",
      hideHeader: true,
      cell: ({ id, status }) =>
        STATUSES[status].retriable && (
          <Button
            size="sm"
            disabled={retry.isPending}
            onClick={() => retry.mutate({ params: { id } }, { onError: toast.error })}
          >
            Retry
          </Button>
        ),
    },
  ];
  return (
    <Card title="Delivery log" flush>
      <QueryState
        query={deliveries}
        empty={{ icon: Send, title: "Nothing sent yet", description: "Send a test to see it here." }}
      >
        {(rows) => (
          <DataTable label="Deliveries" rows={rows} columns={columns} rowKey={({ id }) => id} more={deliveries} />
        )}
      </QueryState>
    </Card>
  );
}
