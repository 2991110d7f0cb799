"use client";

import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { OrderLine } from "@/components/console/inbox/order-line";
import { useCaseChange } from "@/components/console/inbox/use-case-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { PanelSection } from "@/components/ui/card";
import type { CaseContext, CaseDetail } from "@/lib/core/contracts/case-detail";
import { pauseSubjectContract } from "@/lib/core/contracts/cases";

type Order = CaseContext["orders"][number];

function PauseButton({ detail, order: { id, number } }: { detail: CaseDetail; order: Order }): ReactNode {
  const pause = useCaseChange(pauseSubjectContract);
  if (detail.status === "resolved") return null;
  if (detail.subjects.some((subject) => subject.paused && subject.id === id)) return <Badge tone="info">Paused</Badge>;
  return (
    <Button
      size="sm"
      icon={Pause}
      aria-label={`Pause order ${number}`}
      busy={pause.busy}
      onClick={() => pause.run({ params: { id: detail.id }, body: { type: "order", id } })}
    >
      Pause
    </Button>
  );
}

export function OrdersSection({ detail, orders }: { detail: CaseDetail; orders: Order[] }): ReactNode {
  return (
    <PanelSection title="Orders">
      {orders.length === 0 ? (
        <p className="text-faint">None yet.</p>
      ) : (
        <ul>
          {orders.map((order) => (
            <OrderLine key={order.id} order={order}>
              <PauseButton detail={detail} order={order} />
            </OrderLine>
          ))}
        </ul>
      )}
    </PanelSection>
  );
}
