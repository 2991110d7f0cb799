import type { ReactNode } from "react";
import { ExchangeRow } from "@/components/console/refunds/exchange-row";
import { Card } from "@/components/ui/card";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";

export function ExchangesCard({ exchanges }: Pick<OrderDetail, "exchanges">): ReactNode {
  if (exchanges.length === 0) return null;
  return (
    <Card title="Exchanges" flush>
      <ul aria-label="Exchanges" className="divide-y">
        {exchanges.map((exchange) => (
          <ExchangeRow key={exchange.id} exchange={exchange} />
        ))}
      </ul>
    </Card>
  );
}
