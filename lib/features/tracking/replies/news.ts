import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { formatMoney } from "@/lib/core/money";
import { sentences } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import { amountToPay, type OrderView, returnDirections } from "@/lib/core/vocabulary/order-view";
import type { CancelReason } from "@/lib/core/vocabulary/orders";
import { buttons, type Copy, template } from "@/lib/engine/template";
import { t } from "@/lib/features/tracking/messages";
import { howToTransfer, orderCard, orderLinks } from "./order-card";
import { personAbout } from "./order-task";
import { parcelNews } from "./status";

type OfOrder = { order: OrderView };
type OfRefund = OfOrder & { refund: OrderView["refunds"][number] };

function withCard(order: OrderView, ...words: Parameters<typeof sentences>): Copy {
  return { text: sentences(...words), surfaces: [orderCard(order), ...orderLinks(order)] };
}

export const orderAccepted = template("news.accepted", 1, ({ order }: OfOrder) =>
  withCard(order, t("news.accepted", { number: order.number }), howToTransfer(order)),
);

export const paymentOffered = template("news.payment_offered", 1, ({ order }: OfOrder) => {
  const by = order.howToPay && "by" in order.howToPay ? order.howToPay.by : null;
  const minutes = by ? Math.floor((Date.parse(by) - Date.parse(order.readAt)) / 60_000) : 0;
  return {
    text: sentences(
      t("news.payment_offered", { total: formatMoney(amountToPay(order), order.currency), number: order.number }),
      minutes > 1 &&
        t(
          "news.payment_offered.kept",
          minutes < 120 ? { count: minutes, unit: "minutes" } : { count: Math.floor(minutes / 60), unit: "hours" },
        ),
    ),
    surfaces: orderLinks(order),
  };
});

export const orderPaid = template(
  "news.paid",
  1,
  ({ order, payment }: OfOrder & { payment: { amountMinor: number } | null }) =>
    withCard(
      order,
      t("news.paid", {
        amount: formatMoney(payment?.amountMinor ?? amountToPay(order), order.currency),
        number: order.number,
      }),
    ),
);

/** Tells of one parcel, counted from 1, and links to no other. */
export const orderShipped = template("news.shipped", 1, ({ order }: OfOrder, parcel: number) => {
  const sent = order.parcels[parcel - 1];
  return withCard(
    { ...order, parcels: sent ? [sent] : [] },
    order.status === "partly_shipped" || parcel < order.parcels.length
      ? t("news.shipped.partly", { number: order.number })
      : t("news.shipped", { number: order.number }),
    parcelNews(sent),
  );
});

export const orderDelivered = template("news.delivered", 1, ({ order }: OfOrder) => ({
  text: t("news.delivered", { number: order.number }),
}));

const WHY_CANCELLED = lazyFields<Partial<Record<CancelReason, string>>>({
  lapsed: () => t("news.cancelled.lapsed"),
  payment_failed: () => t("news.cancelled.paymentFailed"),
  sent_back: () => t("news.cancelled.sentBack"),
  refunded: () => t("news.cancelled.refunded"),
});

export const orderCancelled = template("news.cancelled", 1, ({ order }: OfOrder) => {
  const owed = order.refunds.some(({ status }) => status === "requested" || status === "approved");
  return {
    text: sentences(
      t("news.cancelled", { number: order.number }),
      owed ? t("news.cancelled.refundOwed") : order.cancelReason && WHY_CANCELLED[order.cancelReason],
    ),
    surfaces: [
      orderCard(order),
      buttons(choice(t("button.browseShop"), { type: "browse" }), personAbout(order.number)),
    ],
  };
});

export const addressChanged = template("news.address_changed", 1, ({ order }: OfOrder) => ({
  text: t("news.address_changed", { number: order.number }),
}));

export const requestDeclined = template("news.request_declined", 1, ({ order }: OfOrder) => ({
  text: t("news.request_declined", { number: order.number }),
  surfaces: [buttons(personAbout(order.number))],
}));

function amountOf({ order, refund }: OfRefund): string {
  return formatMoney(refund.amountMinor, order.currency);
}

function noteOf({ refund: { message } }: OfRefund): string | null {
  return message && t("news.staffNote", { message });
}

/** Also with the news that it is paid back, which can overtake that of its approval. */
function directionsFor({ order, refund }: OfRefund): string {
  return refund.sendBack && order.howToReturn ? `\n\n${returnDirections(order)}` : "";
}

export const orderOverpaid = template("news.overpaid", 1, (facts: OfRefund) => ({
  text: t("news.overpaid", { amount: amountOf(facts), number: facts.order.number, status: facts.order.status }),
}));

export const refundApproved = template("news.refund_approved", 1, (facts: OfRefund) => {
  const { order, refund } = facts;
  return {
    text:
      sentences(
        t("news.refund_approved", { amount: amountOf(facts), number: order.number }),
        refund.amountMinor < refund.requestedMinor &&
          t("news.refund_approved.less", { requested: formatMoney(refund.requestedMinor, order.currency) }),
        t("news.refund_approved.willTell"),
        noteOf(facts),
      ) + directionsFor(facts),
  };
});

export const refundRejected = template("news.refund_rejected", 1, (facts: OfRefund) => ({
  text: sentences(t("news.refund_rejected", { amount: amountOf(facts), number: facts.order.number }), noteOf(facts)),
  surfaces: [buttons(personAbout(facts.order.number))],
}));

export const refundPaid = template("news.refund_paid", 1, (facts: OfRefund) => ({
  text:
    sentences(t("news.refund_paid", { amount: amountOf(facts), number: facts.order.number }), noteOf(facts)) +
    directionsFor(facts),
}));

export const refundFailed = template("news.refund_failed", 1, (facts: OfRefund) => ({
  text: t("news.refund_failed", { amount: amountOf(facts), number: facts.order.number }),
}));
