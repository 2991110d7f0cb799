import { formatAddress } from "@/lib/core/addresses/format-address";
import { shopLabel } from "@/lib/core/messages/labels";
import { mailText as t } from "@/lib/core/messages/words";
import { formatMoney } from "@/lib/core/money";
import { shopSetting } from "@/lib/core/settings/shop";
import { inSentence, listOf } from "@/lib/core/text";
import {
  amountToPay,
  type OrderView,
  paymentLabelOf,
  returnDirections,
  swapsOf,
} from "@/lib/core/vocabulary/order-view";
import type { OrderEventKind } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { speakingTo } from "@/lib/journal/speech";
import type { Tx } from "@/lib/platform/context";
import { sendMail } from "@/lib/platform/mail/send";
import { readSetting } from "@/lib/platform/settings/read";
import type { OrderChange } from "./order";
import { viewOrder } from "./queries/order-view";
import { TRACKING_LINK_DAYS, trackingLink } from "./queries/tracking-link";
import { receiptOf } from "./receipt";

type Letter = { subject: string; paragraphs: (string | null | undefined)[] };
type Write = (change: OrderChange, view: OrderView) => Letter | null;

function howToPay({ howToPay: how, number }: OrderView): string | null {
  if (!how) return null;
  return "url" in how
    ? t("order.payHere", { url: how.url })
    : `${shopLabel(how.instructions)}\n${t("order.reference", { number })}`.trim();
}

function amountOf({ detail, order }: OrderChange): string {
  return formatMoney(detail.amountMinor ?? 0, order.currency);
}

function exchangeLetter({ order: { number, currency }, detail }: OrderChange, view: OrderView): Letter | null {
  const exchange = view.exchanges?.find(({ id }) => id === detail.exchangeId);
  if (!exchange) return null;
  const { status, sendBack, message, tracking } = exchange;
  return {
    subject: t("exchange.subject", { number, status }),
    paragraphs: [
      t("exchange.body", { status, swaps: listOf(swapsOf(exchange)) }),
      status === "shipped" ? [tracking.carrier, tracking.number, tracking.url].filter(Boolean).join("\n") : message,
      status === "approved" && sendBack ? returnDirections(view) : null,
      view.dueMinor ? t("order.due", { amount: formatMoney(view.dueMinor, currency) }) : null,
      howToPay(view),
    ],
  };
}

const LETTERS: Partial<Record<OrderEventKind, Write>> = {
  placed: ({ order }, view) => ({
    subject: t("placed.subject", { number: order.number }),
    paragraphs: [
      order.status === "needs_review"
        ? t("placed.inReview")
        : t("placed.body", { payment: inSentence(paymentLabelOf(view)) }),
      howToPay(view),
      receiptOf(order),
    ],
  }),
  accepted: ({ order }, view) => ({
    subject: t("accepted.subject", { number: order.number }),
    paragraphs: [t("accepted.body"), howToPay(view)],
  }),
  paid: (change) => ({
    subject: t("paid.subject", { number: change.order.number }),
    paragraphs: [t("paid.body", { amount: amountOf(change) }), receiptOf(change.order)],
  }),
  shipped: ({ order, detail: { tracking } }) => ({
    subject: t("shipped.subject", { number: order.number }),
    paragraphs: [
      order.status === "shipped" ? t("shipped.whole") : t("shipped.part"),
      [tracking?.carrier, tracking?.number, tracking?.url].filter(Boolean).join("\n"),
    ],
  }),
  cancelled: ({ order }) => ({
    subject: t("cancelled.subject", { number: order.number }),
    paragraphs: [t("cancelled.body", { reason: order.cancelReason })],
  }),
  address_changed: ({ order }) => ({
    subject: t("addressChanged.subject", { number: order.number }),
    paragraphs: [order.address && t("addressChanged.body", { address: formatAddress(order.address) })],
  }),
  edited: ({ order, detail }, view) => ({
    subject: t("edited.subject", { number: order.number }),
    paragraphs: [
      detail.changes?.map(({ title, before, after }) => t("edited.line", { title, before, after })).join("\n"),
      detail.note,
      view.dueMinor ? t("order.due", { amount: formatMoney(view.dueMinor, order.currency) }) : null,
      howToPay(view),
      receiptOf(order),
    ],
  }),
  // The first page is offered in the chat, to a buyer who is there. A later one may follow a change that staff made.
  payment_offered: ({ order }, view) =>
    order.paymentRound > 0
      ? {
          subject: t("payment.subject", { number: order.number }),
          paragraphs: [t("order.due", { amount: formatMoney(amountToPay(view), order.currency) }), howToPay(view)],
        }
      : null,
  exchange_approved: exchangeLetter,
  exchange_rejected: exchangeLetter,
  exchange_shipped: exchangeLetter,
  refund_approved: (change, view) =>
    view.howToReturn && view.refunds.some(({ id, sendBack }) => sendBack && id === change.detail.refundId)
      ? {
          subject: t("returnApproved.subject", { number: change.order.number }),
          paragraphs: [
            t("returnApproved.body", { amount: amountOf(change) }),
            change.detail.note,
            returnDirections(view),
          ],
        }
      : null,
  refund_rejected: (change) => ({
    subject: t("refundRejected.subject", { number: change.order.number }),
    paragraphs: [t("refundRejected.body", { amount: amountOf(change) }), change.detail.note],
  }),
  refunded: (change) => ({
    subject: t("refunded.subject", { number: change.order.number }),
    paragraphs: [
      t("refunded.body", { amount: amountOf(change) }),
      change.order.refunds.find(({ id }) => id === change.detail.refundId)?.note,
    ],
  }),
};

async function send(tx: Tx, change: OrderChange, write: Write, to: string): Promise<void> {
  const { order } = change;
  const letter = write(change, await viewOrder(tx, order));
  if (!letter) return;
  const { subject, paragraphs } = letter;
  const link = t("order.follow", { days: TRACKING_LINK_DAYS, url: await trackingLink(tx, order.id) });
  const { name } = await readSetting(tx, shopSetting);
  await sendMail(tx, {
    to,
    subject: t("subject", { shop: shopLabel(name), subject }),
    text: [...paragraphs, link].filter(Boolean).join("\n\n"),
    conversationId: order.conversationId,
    orderId: order.id,
  });
}

/** In the language of the conversation that placed the order. Mail past the recipient's rate is kept as withheld. */
export async function emailBuyer(tx: Tx, change: OrderChange): Promise<void> {
  const { order } = change;
  const [write, to] = [LETTERS[change.kind], order.email];
  if (write && to !== null && storeCan(order, "email"))
    await speakingTo(tx, order.conversationId, () => send(tx, change, write, to));
}
