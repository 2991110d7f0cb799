import type { ReactNode } from "react";
import { Badge, Status, type Tone } from "@/components/ui/badge";
import { type Column, DataTable, type More } from "@/components/ui/data-table";
import { Money } from "@/components/ui/money";
import type { SellerItem } from "@/lib/core/contracts/sellers";
import { VERIFICATION_LABELS, type VerificationStatus } from "@/lib/core/vocabulary/sellers";

const TONES: Record<VerificationStatus, Tone> = {
  unverified: "neutral",
  in_review: "warning",
  verified: "success",
  rejected: "neutral",
};

export function SellerStatus({ seller: { suspended, verification } }: { seller: SellerItem }): ReactNode {
  return suspended ? (
    <Status tone="danger">Suspended</Status>
  ) : (
    <Status tone={TONES[verification]}>{VERIFICATION_LABELS[verification]}</Status>
  );
}

const COLUMNS: Column<SellerItem>[] = [
  {
    header: "Seller",
    grow: true,
    cell: ({ name, email, sample }) => (
      <>
        <span className="block truncate">
          {name} {sample && <Badge>Sample</Badge>}
        </span>
        <span className="block truncate font-normal text-faint text-xs">{email}</span>
      </>
    ),
  },
  { header: "Status", cell: (seller) => <SellerStatus seller={seller} /> },
  { header: "Commission", align: "right", hideBelow: "md", cell: ({ commissionPercent }) => `${commissionPercent}%` },
  {
    header: "Held",
    align: "right",
    hideBelow: "md",
    cell: ({ balance }) => <Money minor={balance.heldMinor} currency={balance.currency} />,
  },
  {
    header: "Available",
    align: "right",
    cell: ({ balance }) => <Money minor={balance.availableMinor} currency={balance.currency} />,
  },
];

type SellerTableProps = { rows: SellerItem[]; more: More; activeId: string; onOpen: (id: string) => void };

export function SellerTable({ rows, more, activeId, onOpen }: SellerTableProps): ReactNode {
  return (
    <DataTable
      label="Sellers"
      rows={rows}
      columns={COLUMNS}
      rowKey={({ id }) => id}
      onRowClick={({ id }) => onOpen(id)}
      activeKey={activeId}
      more={more}
    />
  );
}
