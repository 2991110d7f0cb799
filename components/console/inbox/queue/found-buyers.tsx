import type { ReactNode } from "react";
import { OpenCaseButton } from "@/components/console/inbox/open-case-button";
import { OrderLine } from "@/components/console/inbox/order-line";
import { Button } from "@/components/ui/button";
import { RelativeTime } from "@/components/ui/relative-time";
import type { FoundBuyer } from "@/lib/core/contracts/case-detail";
import { CHANNEL_LABELS } from "@/lib/core/vocabulary/events";

export function FoundBuyers({
  buyers,
  onChoose,
}: {
  buyers: FoundBuyer[];
  onChoose: (caseId: string) => void;
}): ReactNode {
  if (buyers.length === 0) return null;
  return (
    <section aria-label="Buyers">
      <h2 className="border-b bg-sunken px-4 py-1.5 font-medium text-faint text-xs">Buyers</h2>
      {buyers.map(({ id, name, email, phone, conversations, orders }) => (
        <div key={id} className="border-b py-2 pr-3 pl-4">
          <p className="truncate font-medium">{name ?? "Visitor"}</p>
          <p className="truncate text-faint text-xs">{[email, phone].filter(Boolean).join(" · ")}</p>
          <ul className="mt-1">
            {conversations.map(({ id, channel, lastEventAt, openCaseId }) => (
              <li key={id} className="flex items-center gap-2 py-1">
                <p className="flex-1">
                  {CHANNEL_LABELS[channel]} chat <RelativeTime at={lastEventAt} className="ml-1 text-faint text-xs" />
                </p>
                {openCaseId ? (
                  <Button size="sm" onClick={() => onChoose(openCaseId)}>
                    Show its case
                  </Button>
                ) : (
                  <OpenCaseButton size="sm" conversationId={id} />
                )}
              </li>
            ))}
            {orders.map((order) => (
              <OrderLine key={order.id} order={order}>
                <OpenCaseButton size="sm" orderId={order.id} />
              </OrderLine>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
