import { shopLabel } from "@/lib/core/messages/labels";
import { formatMoney } from "@/lib/core/money";
import { listOf, sentences } from "@/lib/core/text";
import { choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import { ageOf, buyerHasPaid, isUnshipped, type OrderView, swapsOf } from "@/lib/core/vocabulary/order-view";
import type { Tracking } from "@/lib/core/vocabulary/orders";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/tracking/messages";
import { howToTransfer, orderCard, orderLinks } from "./order-card";

export function parcelNews(parcel: { tracking: Tracking } | undefined): string {
  const { carrier, number } = parcel?.tracking ?? {};
  return sentences(carrier && t("parcel.carrier", { carrier }), number && t("parcel.number", { number }));
}

/** One of several parcels is named, so that its carrier is not taken for another's. */
function parcelsNews({ parcels }: OrderView): string[] {
  return parcels.map((parcel, index) => {
    const news = parcel.refused ? t("parcel.refused") : parcelNews(parcel);
    return parcels.length > 1
      ? sentences(t("parcel.contents", { place: index + 1, titles: listOf(parcel.titles) }), news)
      : news;
  });
}

/** Only a refund that is on record as paid back is called refunded. */
export function refundNews(order: OrderView): string {
  const { refunds, currency } = order;
  return sentences(
    ...refunds.map(({ status, amountMinor, statusAt }) =>
      t(`refund.${status}`, { amount: formatMoney(amountMinor, currency), age: ageOf(statusAt, order) }),
    ),
  );
}

export function exchangeNews(order: OrderView): string {
  return sentences(
    ...(order.exchanges ?? []).map((exchange) =>
      sentences(
        t("exchange.status", {
          status: exchange.status,
          swaps: listOf(swapsOf(exchange)),
          age: ageOf(exchange.statusAt, order),
        }),
        parcelNews(exchange),
      ),
    ),
    ...(order.atStore?.exchanges ?? []).map(({ status, statusAt }) =>
      t("exchange.atStore", { status, age: ageOf(statusAt, order) }),
    ),
  );
}

/** Where the order and its parcels have got to. */
export function statusNews(order: OrderView): string {
  const { status, number, shippingEstimate } = order;
  const underWay = status !== "delivered" && status !== "cancelled";
  return sentences(
    t(`status.${status}`, { number, age: ageOf(order.statusAt, order) }),
    ...parcelsNews(order),
    underWay &&
      shippingEstimate &&
      t("order.status.deliveryEstimate", { shippingEstimate: shopLabel(shippingEstimate) }),
  );
}

export function payTheRest({ number: orderNumber }: OrderView): Choice {
  return choice(t("button.payTheRest"), { type: "pay_rest", orderNumber });
}

function nextSteps(order: OrderView): Choice[] {
  const orderNumber = order.number;
  if (isUnshipped(order))
    return [
      ...(order.amendable ? [choice(t("button.changeItems"), { type: "edit_order", orderNumber })] : []),
      choice(t("button.changeAddress"), { type: "change_address", orderNumber }),
      choice(t("button.cancelThisOrder"), { type: "cancel_order", orderNumber }),
    ];
  if (order.status === "cancelled") return [];
  const isAnyLeft = order.lines.some(({ refundableQuantity }) => refundableQuantity > 0);
  return [
    ...(isAnyLeft && buyerHasPaid(order)
      ? [choice(t("button.returnOrRefund"), { type: "request_refund", orderNumber })]
      : []),
    ...(isAnyLeft && order.amendable && order.status === "delivered"
      ? [choice(t("button.exchange"), { type: "exchange_item", orderNumber })]
      : []),
    choice(t("button.reportProblem"), { type: "order_problem", orderNumber }),
  ];
}

export const orderStatus = template(
  "order.status",
  2,
  ({ order, link }: { order: OrderView; link: { url: string } | null }) => {
    const age = (at: string): string => ageOf(at, order);
    return {
      text: sentences(
        statusNews(order),
        order.paymentStatus === "paid" &&
          order.totalMinor > 0 &&
          t("order.status.paymentArrived", { age: age(order.paymentStatusAt) }),
        order.dueMinor !== undefined && t("order.status.due", { amount: formatMoney(order.dueMinor, order.currency) }),
        refundNews(order),
        exchangeNews(order),
        ...order.awaiting.map((what) => t("order.status.awaiting", { what })),
        order.reportedAt &&
          t("order.status.shopLastUpdated", { age: ageOf(order.reportedAt, { ...order, standInTimes: [] }) }),
        howToTransfer(order),
      ),
      surfaces: [
        orderCard(order),
        ...orderLinks(order),
        ...(link ? [{ kind: "link", label: t("button.openOrderPage"), url: link.url } as const] : []),
        buttons(
          ...(order.needsNewPage ? [payTheRest(order)] : []),
          ...nextSteps(order),
          choice(t("button.anotherOrder"), { type: "track_order", choose: true }),
        ),
      ],
    };
  },
);

export const linkFollows = phrase("order.link_follows", 1, () => ({ text: t("order.link_follows") }));

/** All that can be told of a connected store's order while that store does not answer. */
export const lastKnown = template(
  "order.last_known",
  1,
  ({ order, why }: { order: OrderView; why: { message: string } }) => ({
    text: sentences(
      why.message,
      t("order.store_away.copy"),
      statusNews(order),
      refundNews(order),
      t("order.status.shopLastUpdated", {
        age: ageOf(order.reportedAt ?? order.readAt, { ...order, standInTimes: [] }),
      }),
    ),
    surfaces: [orderCard(order), ...orderLinks(order), buttons(TALK_TO_A_PERSON)],
  }),
);
