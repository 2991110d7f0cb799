import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { trackingText as t } from "@/lib/core/messages/words";
import { formatMoney } from "@/lib/core/money";
import { ageOf, type OrderView } from "@/lib/core/vocabulary/order-view";
import { EXCHANGE_STATUS_LABELS } from "@/lib/core/vocabulary/returns";

type Props = { order: OrderView; exchange: NonNullable<OrderView["exchanges"]>[number] };

function Difference({ order: { currency, paymentMethod }, exchange: { differenceMinor, status } }: Props): ReactNode {
  if (differenceMinor === 0 || status === "rejected") return null;
  const amount = formatMoney(Math.abs(differenceMinor), currency);
  return (
    <p className="text-muted">
      {differenceMinor > 0 ? t("exchange.costsMore", { amount, paymentMethod }) : t("exchange.costsLess", { amount })}
    </p>
  );
}

/** It leaves out the note from staff, since a link gets forwarded. */
function Exchange({ order, exchange }: Props): ReactNode {
  const { status, statusAt, lines, sendBack } = exchange;
  const { carrier, number, url } = exchange.tracking;
  const age = ageOf(statusAt, order);
  return (
    <Card title={t("exchange.title", { isSame: lines.every(({ from, to }) => from === to) })}>
      <p className="font-medium">{EXCHANGE_STATUS_LABELS[status]}</p>
      <p className="text-muted">
        {status === "shipped"
          ? t(carrier ? "parcel.sentWith" : "parcel.sent", { age, carrier })
          : t("exchange.next", { status, sendBack, age })}
      </p>
      {number && <p className="wrap-anywhere text-muted">{t("parcel.number", { number })}</p>}
      <ul className="wrap-anywhere mt-2">
        {lines.map(({ quantity, from, to }) => (
          <li key={`${from} ${to}`}>{t("exchange.line", { quantity, from, to, isSame: from === to })}</li>
        ))}
      </ul>
      <Difference order={order} exchange={exchange} />
      {url && (
        <a href={url} target="_blank" rel="noreferrer" className={`${buttonClass({ variant: "primary" })} mt-3`}>
          {t("exchange.track")}
          <ExternalLink aria-hidden className="size-4" />
        </a>
      )}
    </Card>
  );
}

export function Exchanges({ order }: { order: OrderView }): ReactNode {
  return order.exchanges?.map((exchange) => <Exchange key={exchange.id} order={order} exchange={exchange} />);
}
