"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { TrackingText } from "@/components/console/orders/detail/parcels-card";
import { orderPath } from "@/components/console/orders/order-links";
import { Badge, Status, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { formatDateTime, RelativeTime } from "@/components/ui/relative-time";
import type { ExchangeItem } from "@/lib/core/contracts/after-sale";
import { formatMoney } from "@/lib/core/money";
import {
  EXCHANGE_STATUS_LABELS,
  type ExchangeStatus,
  OPEN_EXCHANGE_STATUSES,
  RETURN_REASON_LABELS,
} from "@/lib/core/vocabulary/returns";
import {
  ApproveExchangeDialog,
  ReceiveExchangeDialog,
  RejectExchangeDialog,
  ShipExchangeDialog,
} from "./exchange-dialogs";
import { differenceInWords } from "./exchange-words";
import { RequestPhotos } from "./request-photos";

const TONES: Record<ExchangeStatus, Tone> = {
  requested: "warning",
  approved: "info",
  received: "info",
  shipped: "success",
  rejected: "neutral",
};

const MOVES = {
  approve: { label: "Approve", Dialog: ApproveExchangeDialog },
  reject: { label: "Reject", Dialog: RejectExchangeDialog },
  receive: { label: "Receive", Dialog: ReceiveExchangeDialog },
  ship: { label: "Ship", Dialog: ShipExchangeDialog },
};
type Move = keyof typeof MOVES;
type Props = { exchange: ExchangeItem };

/** The likeliest comes last. */
function movesOf({ status, sendBack }: ExchangeItem): Move[] {
  const moves: Record<ExchangeStatus, Move[]> = {
    requested: ["reject", "approve"],
    approved: sendBack ? ["reject", "ship", "receive"] : ["reject", "ship"],
    received: ["reject", "ship"],
    shipped: [],
    rejected: [],
  };
  return moves[status];
}

function Swaps({ exchange: { lines, sendBack } }: Props): ReactNode {
  return lines.map(({ quantity, from, to, sku }) => (
    <dl key={`${from} ${to}`} className="mt-1 grid grid-cols-[4.5rem_1fr] gap-x-2">
      <dt className="text-faint">{sendBack ? "Goes back" : "They keep"}</dt>
      <dd>
        {quantity} × {from}
      </dd>
      <dt className="text-faint">They get</dt>
      <dd>
        {quantity} × {to} <span className="text-faint text-xs">{sku}</span>
      </dd>
    </dl>
  ));
}

function Terms({ exchange }: Props): ReactNode {
  const { status, differenceMinor, collectMinor, currency, heldUntil, tracking } = exchange;
  if (status === "rejected") return null;
  const isOpen = OPEN_EXCHANGE_STATUSES.includes(status);
  return (
    <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1">
      <span className="text-muted">{differenceInWords(differenceMinor, currency)}</span>
      {collectMinor > 0 && <Badge>Courier collects {formatMoney(collectMinor, currency)}</Badge>}
      {isOpen && heldUntil && <Badge>Stock held until {formatDateTime(heldUntil)}</Badge>}
      {isOpen && !heldUntil && <Badge tone="warning">The stock hold ran out</Badge>}
      <span className="empty:hidden">
        <TrackingText tracking={tracking} />
      </span>
    </p>
  );
}

/** `inQueue` names its order. */
export function ExchangeRow({ exchange, inQueue }: Props & { inQueue?: boolean }): ReactNode {
  const { status, lines, reason, reasonKind, note, stop } = exchange;
  const [move, setMove] = useState<Move | null>(null);
  const MoveDialog = move && MOVES[move].Dialog;
  const moves = movesOf(exchange);
  const kind = reasonKind && RETURN_REASON_LABELS[reasonKind];
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="wrap-anywhere min-w-0 flex-1 basis-64">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-semibold text-base">
            {lines.every(({ from, to }) => from === to) ? "Replacement" : "Exchange"}
          </span>
          {inQueue && (
            <>
              <Link href={orderPath(exchange.orderId)} prefetch={false} className="link">
                Order {exchange.number}
              </Link>
              {exchange.name}
            </>
          )}
          <Status tone={TONES[status]}>{EXCHANGE_STATUS_LABELS[status]}</Status>
          <RelativeTime at={exchange.statusAt} className="text-faint text-xs" />
        </p>
        <p className="mt-0.5">{kind && kind !== reason ? `${kind}: ${reason}` : reason}</p>
        <Swaps exchange={exchange} />
        <Terms exchange={exchange} />
        {stop && <p className="mt-1 font-medium text-danger">{stop.message}</p>}
        {note && <p className="mt-1 text-faint text-xs">To the buyer: {note}</p>}
        <RequestPhotos photoIds={exchange.photoIds} />
      </div>
      <div className="flex items-center gap-2 empty:hidden">
        {moves.includes("ship") && (
          <a href={`/console/packing-slips?exchange=${exchange.id}`} target="_blank" rel="noreferrer" className="link">
            Packing slip
          </a>
        )}
        {moves.map((each) => (
          <Button
            key={each}
            size="sm"
            variant={each === moves.at(-1) && !(each === "ship" && stop) ? "primary" : "secondary"}
            disabled={each === "ship" && stop?.code === "payment_not_recorded"}
            onClick={() => setMove(each)}
          >
            {MOVES[each].label}
          </Button>
        ))}
      </div>
      {MoveDialog && <MoveDialog exchange={exchange} onClose={() => setMove(null)} />}
    </li>
  );
}
