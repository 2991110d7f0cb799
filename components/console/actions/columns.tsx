import type { ReactNode } from "react";
import { Duration, RowButtons, Who } from "@/components/console/goals/cells";
import { WorkStatus } from "@/components/console/traces/badges";
import { Redacted } from "@/components/console/traces/redacted";
import type { Column } from "@/components/ui/data-table";
import { Money } from "@/components/ui/money";
import { RelativeTime } from "@/components/ui/relative-time";
import type { ActionRow } from "@/lib/core/contracts/actions";
import type { ActionStatus } from "@/lib/core/vocabulary/action";
import { actionInStaffWords, LAPSE_CAUSES } from "@/lib/core/vocabulary/goals-and-actions";

const WAITING: Partial<Record<ActionStatus, string>> = {
  pending: "Waiting for the buyer to confirm",
  executing: "Being carried out",
  submitted: "Confirmed, and waiting for the store",
};

function About({ summary: { lines, title }, orderNumber, status, lapse, changes, reason }: ActionRow): ReactNode {
  const items = lines.map(({ label, quantity }) => (quantity ? `${quantity} × ${label}` : label)).join(", ");
  const detail = changes.map(({ label }) => label).join(", ") || reason;
  return (
    <>
      {orderNumber && <span className="text-muted">Order {orderNumber} · </span>}
      <Redacted>{items || title || "Erased"}</Redacted>
      {lapse ? (
        <span className="block text-warning text-xs md:truncate">
          <Redacted>{detail ? `${LAPSE_CAUSES[lapse]}: ${detail}` : LAPSE_CAUSES[lapse]}</Redacted>
        </span>
      ) : (
        <span className="block text-faint text-xs">{WAITING[status]}</span>
      )}
    </>
  );
}

function Total({ summary: { totalMinor, currency } }: ActionRow): ReactNode {
  return totalMinor !== null && <Money minor={totalMinor} currency={currency} />;
}

function HowLong({ status, createdAt, expiresAt, history }: ActionRow): ReactNode {
  const endedAt = status === "expired" ? expiresAt : history.at(-1)?.at;
  return <Duration since={createdAt} until={WAITING[status] ? undefined : endedAt} />;
}

export const COLUMNS: Column<ActionRow>[] = [
  {
    header: "Who",
    cell: (action) => (
      <Who label={action.buyer.label} what={actionInStaffWords(action.kind)} narrow={<About {...action} />} />
    ),
  },
  { header: "What", cell: (action) => <About {...action} />, grow: true, hideBelow: "md" },
  {
    header: "Status",
    cell: (action) => (
      <>
        <WorkStatus status={action.status} />
        <span className="flex flex-col pt-1 text-muted text-xs md:hidden">
          <Total {...action} />
          <RelativeTime at={action.createdAt} />
        </span>
      </>
    ),
  },
  { header: "Total", cell: (action) => <Total {...action} />, align: "right", hideBelow: "md" },
  {
    header: "Waited",
    cell: (action) => <HowLong {...action} />,
    align: "right",
    hideBelow: "lg",
    className: "text-muted",
  },
  {
    header: "Proposed",
    cell: ({ createdAt }) => <RelativeTime at={createdAt} />,
    align: "right",
    hideBelow: "md",
    className: "text-muted",
  },
  { header: "Case", cell: (action) => <RowButtons {...action} />, align: "right", hideHeader: true, hideBelow: "xl" },
];
