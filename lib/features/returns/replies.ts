import { formatMoney } from "@/lib/core/money";
import { sentences } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import { buyerHasPaid, isUnshipped, type OrderView, returnDirections } from "@/lib/core/vocabulary/order-view";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import type { OutcomeOf } from "@/lib/engine/flow";
import { buttons, phrase, template } from "@/lib/engine/template";
import { whatFollows } from "@/lib/features/exchanges";
import { exchangeNews, orderLinks, payTheRest, personAbout, refundNews, statusNews } from "@/lib/features/tracking";
import { t } from "./messages";

export const notRefundable = template(
  "refund.not_possible",
  1,
  ({ order, refusal }: { order: OrderView; refusal: { code: string; message: string } }) => {
    const orderNumber = order.number;
    const cancellable = refusal.code === "not_paid" && isUnshipped(order);
    return {
      text: sentences(refundNews(order), exchangeNews(order), refusal.message, cancellable && t("refund.not_possible")),
      surfaces: [
        buttons(
          ...(cancellable ? [choice(t("button.cancelThisOrder"), { type: "cancel_order", orderNumber })] : []),
          personAbout(orderNumber),
        ),
      ],
    };
  },
);

export const howMany = template(
  "refund.how_many",
  1,
  ({ line }: { line: OrderView["lines"][number] }, options: Choice[]) => ({
    text: t("refund.how_many", { title: line.title, refundableQuantity: line.refundableQuantity }),
    surfaces: [buttons(...options)],
  }),
);

export const askForReason = phrase("refund.ask_reason", 1, (options: Choice[]) => ({
  text: t("refund.ask_reason"),
  surfaces: [buttons(...options)],
}));

export const refundRequested = template(
  "refund.requested",
  2,
  ({ outcome: { orderNumber, amountMinor, currency, approvedByRule } }: { outcome: OutcomeOf<"request_refund"> }) => ({
    text: t("refund.requested", {
      amount: formatMoney(amountMinor, currency),
      orderNumber,
      approvedByRule: approvedByRule ?? false,
    }),
  }),
);

export const howReturnsStand = template("refund.status", 1, ({ order }: { order: OrderView }) => {
  const { number: orderNumber, refunds, exchanges = [] } = order;
  const toSendBack = refunds.some(({ sendBack }) => sendBack) && returnDirections(order);
  const paragraphs = [
    ...refunds.map((refund) =>
      sentences(refundNews({ ...order, refunds: [refund] }), t("refund.status.next", { status: refund.status })),
    ),
    toSendBack,
    order.atStore && exchangeNews({ ...order, exchanges: [] }),
    ...exchanges.map((exchange) =>
      sentences(exchangeNews({ ...order, exchanges: [exchange] }), whatFollows(order, exchange)),
    ),
  ].filter(Boolean);
  const begin = [choice(t("button.askForRefund"), { type: "request_refund", orderNumber })];
  return {
    text:
      paragraphs.length > 0
        ? [t("refund.status", { orderNumber }), ...paragraphs].join("\n\n")
        : sentences(t("refund.status.none", { orderNumber }), statusNews(order)),
    surfaces: [
      ...orderLinks({ ...order, parcels: [] }),
      buttons(
        ...(order.needsNewPage ? [payTheRest(order)] : []),
        ...(paragraphs.length === 0 && buyerHasPaid(order) ? begin : []),
        personAbout(orderNumber),
      ),
    ],
  };
});
