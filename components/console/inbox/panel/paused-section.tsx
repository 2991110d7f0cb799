"use client";

import { Pause, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { OrderLine } from "@/components/console/inbox/order-line";
import { useCaseChange } from "@/components/console/inbox/use-case-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { PanelSection } from "@/components/ui/card";
import type { CaseContext, CaseDetail } from "@/lib/core/contracts/case-detail";
import { handBackContract, pauseSubjectContract } from "@/lib/core/contracts/cases";
import type { CaseScope } from "@/lib/core/vocabulary/cases";
import type { Subject } from "@/lib/core/vocabulary/subjects";

const PAUSED: Record<CaseScope, string> = {
  parallel: "Nothing. The assistant keeps helping.",
  subject: "Only this. The assistant helps with the rest.",
  conversation: "The whole conversation. Messages are saved, and nothing executes.",
};

export function PauseButton({
  detail,
  subject,
  label,
}: {
  detail: CaseDetail;
  subject: Subject;
  label: string;
}): ReactNode {
  const pause = useCaseChange(pauseSubjectContract);
  if (detail.status === "resolved") return null;
  if (detail.subjects.some(({ id, paused }) => paused && id === subject.id)) return <Badge tone="info">Paused</Badge>;
  return (
    <Button
      size="sm"
      icon={Pause}
      aria-label={`Pause ${label}`}
      busy={pause.busy}
      onClick={() => pause.run({ params: { id: detail.id }, body: subject })}
    >
      Pause
    </Button>
  );
}

export function PausedSection({ detail }: { detail: CaseDetail }): ReactNode {
  const handBack = useCaseChange(handBackContract);
  return (
    <PanelSection title="What is paused">
      <p>{PAUSED[detail.scope]}</p>
      {detail.subjects
        .filter(({ paused }) => paused)
        .map(({ type, id, label }) => (
          <p key={id} className="mt-1.5 flex items-center justify-between gap-2 font-medium">
            {label}
            <Button
              size="sm"
              icon={Undo2}
              disabled={handBack.busy}
              onClick={() => handBack.run({ params: { id: detail.id }, body: { type, id } })}
            >
              Hand back
            </Button>
          </p>
        ))}
      {detail.resumePoint && (
        <p className="mt-1.5 text-faint text-xs">Handed over during {detail.resumePoint.label}.</p>
      )}
    </PanelSection>
  );
}

export function OrdersSection({ detail, orders }: { detail: CaseDetail; orders: CaseContext["orders"] }): ReactNode {
  return (
    <PanelSection title="Orders">
      {orders.length === 0 ? (
        <p className="text-faint">None yet.</p>
      ) : (
        <ul>
          {orders.map((order) => (
            <OrderLine key={order.id} order={order}>
              <PauseButton detail={detail} subject={{ type: "order", id: order.id }} label={`order ${order.number}`} />
            </OrderLine>
          ))}
        </ul>
      )}
    </PanelSection>
  );
}
