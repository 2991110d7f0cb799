import { formatMoney } from "@/lib/core/money";
import { sentences } from "@/lib/core/text";
import { type OrderView, returnDirections } from "@/lib/core/vocabulary/order-view";
import type { OutcomeOf } from "@/lib/engine/flow";
import { buttons, phrase, template } from "@/lib/engine/template";
import { exchangeNews, howToTransfer, orderLinks, personAbout, refundNews } from "@/lib/features/tracking";
import { t } from "./messages";

type Exchange = NonNullable<OrderView["exchanges"]>[number];

export const nothingToExchange = template("exchange.nothing", 1, ({ order }: { order: OrderView }) => ({
  text: sentences(refundNews(order), exchangeNews(order), t("exchange.nothing", { number: order.number })),
  surfaces: [buttons(personAbout(order.number))],
}));

export const exchangeRequested = template(
  "exchange.requested",
  1,
  ({ outcome: { orderNumber, approvedByRule } }: { outcome: OutcomeOf<"request_exchange"> }) => ({
    text: t("exchange.requested", { orderNumber, approvedByRule }),
  }),
);

/** What happens next to an exchange, and what the buyer has to do for that. */
export function whatFollows(order: OrderView, { status, sendBack, differenceMinor }: Exchange): string {
  const isWaiting = status === "approved" || status === "received";
  const amount = formatMoney(Math.abs(differenceMinor), order.currency);
  const isOwed =
    order.paymentMethod === "on_delivery"
      ? isWaiting || order.dueMinor !== undefined
      : isWaiting && order.dueMinor !== undefined;
  const next = sentences(
    status !== "shipped" && status !== "rejected" && t("exchange.next", { status, sendBack }),
    differenceMinor > 0 && isOwed && t("exchange.next.pay", { amount, method: order.paymentMethod }),
    differenceMinor < 0 && isWaiting && t("exchange.next.credit", { amount }),
    isWaiting && howToTransfer(order),
  );
  return [next, status === "approved" && sendBack && returnDirections(order)].filter(Boolean).join("\n\n");
}

export const exchangeUpdate = template(
  "exchange.update",
  1,
  ({ order, exchange }: { order: OrderView; exchange: Exchange }) => ({
    text: sentences(
      t("exchange.update", { number: order.number }),
      exchangeNews({ ...order, exchanges: [exchange] }),
      exchange.message &&
        (exchange.status === "approved" || exchange.status === "rejected") &&
        t("exchange.update.staffNote", { message: exchange.message }),
      whatFollows(order, exchange),
    ),
    surfaces: [
      ...orderLinks({
        ...order,
        parcels:
          exchange.status === "shipped"
            ? [{ shippedAt: exchange.statusAt, titles: [], tracking: exchange.tracking }]
            : [],
      }),
      ...(exchange.status === "rejected" ? [buttons(personAbout(order.number))] : []),
    ],
  }),
);

export const oneVariantAtATime = phrase("exchange.one_variant", 1, () => ({ text: t("exchange.one_variant") }));
