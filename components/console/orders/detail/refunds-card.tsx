import type { ReactNode } from "react";
import { RefundRow } from "@/components/console/refunds/refund-row";
import { Card } from "@/components/ui/card";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";

export function RefundsCard({ refunds }: Pick<OrderDetail, "refunds">): ReactNode {
  if (refunds.length === 0) return null;
  return (
    <Card title="Refunds" flush>
      <ul className="divide-y">
        {refunds.map((refund) => (
          <RefundRow key={refund.id} refund={refund} />
        ))}
      </ul>
    </Card>
  );
}
