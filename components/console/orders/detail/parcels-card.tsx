import type { ReactNode } from "react";
import { packingSlipsPath } from "@/components/console/orders/order-links";
import { itemsInWords } from "@/components/console/refunds/promised-refunds";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { RelativeTime } from "@/components/ui/relative-time";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { formatMoney } from "@/lib/core/money";
import type { Tracking } from "@/lib/core/vocabulary/orders";

export function TrackingText({ tracking: { carrier, number, url } }: { tracking: Tracking }): ReactNode {
  const text = [carrier, number].filter(Boolean).join(" ");
  if (!url) return text;
  return (
    <a href={url} target="_blank" rel="noreferrer" className="link">
      {text || "Track the parcel"}
    </a>
  );
}

export function ParcelsCard({ order }: { order: OrderDetail }): ReactNode {
  if (order.parcels.length === 0) return null;
  return (
    <Card title="Parcels" flush>
      <ul aria-label="Parcels" className="divide-y">
        {order.parcels.map(({ number, shippedAt, tracking, lines, collectMinor, refused }) => (
          <li key={number} className="flex items-baseline gap-4 px-4 py-2.5">
            <div className="wrap-anywhere min-w-0 flex-1">
              <p className="flex flex-wrap items-center gap-x-2">
                <span className="font-medium">Parcel {number}</span>
                <span>
                  <TrackingText tracking={tracking} />
                </span>
                {refused && <Badge tone="danger">Refused</Badge>}
                {collectMinor > 0 && <Badge>{formatMoney(collectMinor, order.currency)} to collect</Badge>}
              </p>
              <p className="text-faint text-xs">
                {itemsInWords(lines)} · <RelativeTime at={shippedAt} />
              </p>
            </div>
            <a
              href={`${packingSlipsPath([order.id])}&parcel=${number}`}
              target="_blank"
              rel="noreferrer"
              className="link text-xs"
            >
              Packing slip<span className="sr-only"> of parcel {number}</span>
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
