import { Check, CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { WhatsappDeliveryStatus } from "@/components/console/whatsapp/delivery";
import type { CaseDetail, ThreadEvent } from "@/lib/core/contracts/case-detail";

/**
 * What became of a saved message on its way to the buyer. It reads the case, which is fetched again on every
 * change, because an event is fetched only once.
 */
export function DeliveryStatus({ event, detail }: { event: ThreadEvent; detail: CaseDetail }): ReactNode {
  if (detail.channel === "whatsapp") return <WhatsappDeliveryStatus caseId={detail.id} position={event.position} />;
  if (event.author !== "staff" || event.kind === "note") return null;
  const [Icon, label] = event.position <= detail.readPosition ? [CheckCheck, "Seen"] : [Check, "Saved"];
  return (
    <span className="inline-flex items-center gap-0.5">
      <Icon aria-hidden className="size-3" /> {label}
    </span>
  );
}
