import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { AmountRow } from "@/components/chat/surfaces/card";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { LinkedText } from "@/components/ui/linked-text";
import type { Instant } from "@/lib/core/json";
import { shopLabel } from "@/lib/core/messages/labels";
import { trackingText as t } from "@/lib/core/messages/words";
import { formatMoney } from "@/lib/core/money";
import { ageOf, amountToPay, type OrderView, paymentLabelOf, returnDirections } from "@/lib/core/vocabulary/order-view";
import { ORDER_STATUS_LABELS } from "@/lib/core/vocabulary/orders";
import { amountRows, includedTax } from "@/lib/core/vocabulary/quotes";
import { Exchanges } from "./exchanges";
import { OrderProgress } from "./order-progress";

type Props = { order: OrderView };

function Parcels({ order }: Props): ReactNode {
  const { parcels } = order;
  return parcels.map(({ shippedAt, titles, refused, tracking: { carrier, number, url } }, index) => (
    <Card
      key={`${shippedAt} ${number}`}
      title={parcels.length > 1 ? t("parcel.numbered", { number: index + 1 }) : t("parcel.only")}
    >
      <p>{t(carrier ? "parcel.sentWith" : "parcel.sent", { age: ageOf(shippedAt, order), carrier })}</p>
      {refused && <p className="font-medium">{t("parcel.refused")}</p>}
      {number && <p className="wrap-anywhere text-muted">{t("parcel.number", { number })}</p>}
      {parcels.length > 1 && <p className="text-muted">{titles.join(", ")}</p>}
      {url && !refused && (
        <a href={url} target="_blank" rel="noreferrer" className={`${buttonClass({ variant: "primary" })} mt-3`}>
          {t("parcel.track")}
          <ExternalLink aria-hidden className="size-4" />
        </a>
      )}
    </Card>
  ));
}

function ReturnDirections({ order }: Props): ReactNode {
  const directions = returnDirections(order);
  if (!directions) return null;
  return (
    <Card title={t("returns.title")}>
      <p className="wrap-anywhere whitespace-pre-line">
        <LinkedText text={directions} />
      </p>
    </Card>
  );
}

function Payment({ order }: Props): ReactNode {
  const { howToPay, refunds, currency } = order;
  return (
    <Card title={t("payment.title")}>
      <div className="flex flex-col gap-2">
        <p className="font-medium">{paymentLabelOf(order)}</p>
        {order.dueMinor !== undefined && (
          <AmountRow label={t("payment.left")} amountMinor={amountToPay(order)} currency={currency} />
        )}
        {howToPay &&
          ("url" in howToPay ? (
            <a href={howToPay.url} rel="noreferrer" className={buttonClass({ variant: "primary", size: "lg" })}>
              {t("payment.pay", { amount: formatMoney(amountToPay(order), currency) })}
            </a>
          ) : (
            <p className="wrap-anywhere whitespace-pre-line text-muted">
              {`${shopLabel(howToPay.instructions)}\n${t("payment.reference", { number: order.number })}`.trim()}
            </p>
          ))}
        {refunds.map(({ id, status, statusAt, amountMinor }) => (
          <AmountRow
            key={id}
            label={t("payment.refund", { status, age: ageOf(statusAt, order) })}
            amountMinor={amountMinor}
            currency={currency}
            className="text-muted"
          />
        ))}
      </div>
    </Card>
  );
}

function Items({ order }: Props): ReactNode {
  const { lines, currency, totalMinor, waivedMinor } = order;
  return (
    <Card title={t("items.title")}>
      <div className="flex flex-col gap-1">
        {lines.map(({ id, title, quantity, amountMinor }) => (
          <AmountRow key={id} label={title} {...{ quantity, amountMinor, currency }} />
        ))}
        <hr className="my-1.5" />
        {amountRows(order).map(({ id, ...row }) => (
          <AmountRow key={id} {...row} currency={currency} className="text-muted text-sm" />
        ))}
        <AmountRow
          label={t("items.total")}
          amountMinor={totalMinor}
          currency={currency}
          className="mt-1 font-semibold"
        />
        {waivedMinor !== undefined && (
          <AmountRow label={t("items.waived")} amountMinor={waivedMinor} currency={currency} className="text-sm" />
        )}
        {includedTax(order).map(({ id, label, value }) => (
          <p key={id} className="text-muted text-sm">
            {label}: {value}
          </p>
        ))}
      </div>
    </Card>
  );
}

/** What a signed link shows. Links get forwarded, so it names no person or address, and changes nothing. */
export function OrderPage({ order, addressChangedAt }: Props & { addressChangedAt?: Instant }): ReactNode {
  const { number, status, statusAt, shippingMethod, shippingEstimate, awaiting, reportedAt } = order;
  const underWay = status !== "delivered" && status !== "cancelled";
  return (
    <>
      <Card>
        <div className="flex flex-col gap-4">
          <div>
            <h1 className="text-muted">{t("order.heading", { number })}</h1>
            <p className="font-semibold text-2xl tracking-tight">{ORDER_STATUS_LABELS[status]}</p>
            <p className="text-muted">
              {underWay
                ? [shippingMethod, shippingEstimate].flatMap((label) => (label ? shopLabel(label) : [])).join(", ")
                : ageOf(statusAt, order)}
            </p>
          </div>
          <OrderProgress order={order} />
          {addressChangedAt && (
            <p>
              <time dateTime={addressChangedAt}>
                {t("order.addressChanged", { age: ageOf(addressChangedAt, order) })}
              </time>
            </p>
          )}
          {awaiting.map((what) => (
            <p key={what}>{t("order.awaiting", { what })}</p>
          ))}
          {reportedAt && (
            <p className="text-muted text-sm">
              {t("order.reported", { age: ageOf(reportedAt, { ...order, standInTimes: [] }) })}
            </p>
          )}
        </div>
      </Card>
      <Exchanges order={order} />
      <ReturnDirections order={order} />
      <Parcels order={order} />
      <Payment order={order} />
      <Items order={order} />
      <p className="text-center text-muted text-sm">{t("order.changeInChat")}</p>
    </>
  );
}
