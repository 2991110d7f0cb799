"use client";

import { clsx } from "clsx";
import { Check, CheckCheck, CircleAlert, CircleHelp, Clock, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/lib/client/api/hooks";
import { readWhatsappThreadContract, type WhatsappDelivery } from "@/lib/core/contracts/whatsapp";

const LOOKS: Record<WhatsappDelivery["status"], { icon: LucideIcon; label: string; className?: string }> = {
  queued: { icon: Clock, label: "Waiting to be sent" },
  held: { icon: Clock, label: "Its button follows on delivery" },
  sent: { icon: Check, label: "Sent" },
  delivered: { icon: CheckCheck, label: "Delivered" },
  read: { icon: CheckCheck, label: "Read", className: "text-accent-ink" },
  unknown: { icon: CircleHelp, label: "Outcome unknown", className: "text-warning" },
  failed: { icon: CircleAlert, label: "Not delivered", className: "text-danger" },
};

/** What WhatsApp has reported of one event. A thread's messages all share one request. */
export function WhatsappDeliveryStatus({ caseId, position }: { caseId: string; position: number }): ReactNode {
  const { data } = useApi(readWhatsappThreadContract, { params: { id: caseId } });
  const delivery = data?.deliveries.find((each) => each.position === position);
  if (!delivery) return null;
  const { icon: Icon, label, className } = LOOKS[delivery.status];
  return (
    <span className={clsx("inline-flex items-start gap-1", className)}>
      <Icon aria-hidden className="mt-0.5 size-3 shrink-0" />
      {delivery.reason ? `${label}: ${delivery.reason}` : label}
    </span>
  );
}
