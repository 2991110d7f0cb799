import type { ReactNode } from "react";
import { differenceInWords, swapsInWords } from "@/components/console/refunds/exchange-words";
import { Card } from "@/components/ui/card";
import { RelativeTime } from "@/components/ui/relative-time";
import { formatAddress } from "@/lib/core/addresses/format-address";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { formatMoney } from "@/lib/core/money";
import type { CancelReason, LineChange, OrderAuthor, OrderEventKind } from "@/lib/core/vocabulary/orders";
import { TrackingText } from "./parcels-card";

const TITLES: Record<OrderEventKind, string> = {
  placed: "Placed",
  accepted: "Accepted",
  payment_offered: "Payment page sent",
  paid: "Paid",
  surplus_paid: "Paid, though nothing was due",
  shipped: "Shipped",
  delivered: "Delivered",
  parcel_refused: "Parcel refused",
  cancel_requested: "Cancellation requested",
  cancelled: "Cancelled",
  restocked: "Restocked",
  address_requested: "New address requested",
  address_changed: "Address changed",
  refund_requested: "Refund requested",
  refund_approved: "Refund approved",
  refund_rejected: "Refund rejected",
  refunded: "Refunded",
  refund_failed: "Refund failed",
  returned: "Return received",
  request_declined: "Request declined",
  reported: "Details received",
  edited: "Items changed",
  refund_withdrawn: "Refund withdrawn",
  exchange_requested: "Exchange requested",
  exchange_approved: "Exchange approved",
  exchange_rejected: "Exchange rejected",
  exchange_received: "Exchange goods received",
  exchange_shipped: "Replacement shipped",
  exchange_stock_released: "Replacement no longer held",
  store_change_requested: "Change asked for",
  store_change_approved: "Change approved",
  store_change_declined: "Change declined",
  store_change_done: "Change made in the store",
  store_change_failed: "Change not made",
};

const WHY_CANCELLED: Partial<Record<CancelReason, string>> = {
  lapsed: "It was not paid for in time.",
  payment_failed: "Its payment failed.",
  sent_back: "It came back unpaid.",
  refunded: "All of it was refunded.",
};

function nameOf(by: OrderAuthor): string {
  return "name" in by ? by.name : { buyer: "The buyer", system: "Automatic", external: "Its own system" }[by.type];
}

function changeInWords({ title, before, after }: LineChange): string {
  if (before === 0) return `Added ${after} × ${title}`;
  return after === 0 ? `Removed ${before} × ${title}` : `${title}: ${before} → ${after}`;
}

function Entry({
  entry: { kind, by, detail, at },
  order,
}: {
  entry: OrderDetail["timeline"][number];
  order: OrderDetail;
}): ReactNode {
  const { amountMinor, lines = [], changes = [], previousTotalMinor, tracking, note, previousAddress } = detail;
  const money = (minor: number): string => formatMoney(minor, order.currency);
  const exchange = kind === "exchange_requested" && order.exchanges.find(({ id }) => id === detail.exchangeId);
  const change = order.storeChanges.find(({ id }) => id === detail.changeId);
  const whyNot = (kind === "store_change_failed" || kind === "store_change_declined") && change?.note;
  // These two keep a new total and a difference, which would read as money that moved.
  const movedMinor = kind === "edited" || kind === "exchange_requested" ? undefined : amountMinor;
  const isOverride = kind === "shipped" || kind === "exchange_shipped";
  const units = lines.map(
    ({ lineId, quantity }) =>
      `${quantity} × ${order.lines.find(({ id }) => id === lineId)?.title ?? "an item since removed"}`,
  );
  return (
    <li className="relative border-l pb-4 pl-4 last:border-transparent last:pb-0">
      <span aria-hidden className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-control ring-4 ring-surface" />
      <div className="flex items-baseline gap-2">
        <p className="min-w-0 flex-1">
          <span className="font-medium">
            {TITLES[kind]} {movedMinor !== undefined && money(movedMinor)}
          </span>
          <span className="text-faint"> · {nameOf(by)}</span>
        </p>
        <RelativeTime at={at} className="text-faint text-xs" />
      </div>
      <div className="wrap-anywhere text-muted">
        {units.length > 0 && <p>{units.join(", ")}</p>}
        {changes.length > 0 && <p className="whitespace-pre-line">{changes.map(changeInWords).join("\n")}</p>}
        {previousTotalMinor !== undefined && amountMinor !== undefined && (
          <p>
            Total: {money(previousTotalMinor)} → {money(amountMinor)}
          </p>
        )}
        {exchange && (
          <p>
            {swapsInWords(exchange)}. {differenceInWords(exchange.differenceMinor, order.currency)}.
          </p>
        )}
        {change && <p>{change.summary}.</p>}
        {whyNot && <p>{whyNot}</p>}
        {tracking && <TrackingText tracking={tracking} />}
        {previousAddress && <p>It was {formatAddress(previousAddress)}.</p>}
        {kind === "cancelled" && order.cancelReason && WHY_CANCELLED[order.cancelReason]}
        {note && <p>{isOverride ? `Overrode “Do not ship”: ${note}` : note}</p>}
      </div>
    </li>
  );
}

export function TimelineCard({ order }: { order: OrderDetail }): ReactNode {
  return (
    <Card title="Timeline">
      <ol aria-label="Timeline" className="ml-1">
        {order.timeline.toReversed().map((entry) => (
          <Entry key={entry.id} entry={entry} order={order} />
        ))}
      </ol>
    </Card>
  );
}
