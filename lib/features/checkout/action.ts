import { type ActionKind, type BoundFact, withoutIds } from "@/lib/actions/kind";
import { lockCheckout, needsReview } from "@/lib/commerce/orders/caps";
import { placeOrder } from "@/lib/commerce/orders/place-order";
import { readQuote, shippingInWords } from "@/lib/commerce/quotes/queries";
import { addressLines } from "@/lib/core/addresses/format-address";
import { shopLabel } from "@/lib/core/messages/labels";
import { formatMoney } from "@/lib/core/money";
import { ok, refuse } from "@/lib/core/result";
import { PAYMENT_METHOD_LABELS } from "@/lib/core/vocabulary/orders";
import { amountRows, type CheckoutChoices, exemptLines, includedTax, type Quote } from "@/lib/core/vocabulary/quotes";
import { authorOf, type NamedOrder } from "@/lib/features/tracking";
import { readConnection } from "@/lib/stores/connected/connection";
import { t } from "./messages";

type Snapshot = { quote: Quote; needsReview: boolean };

function detailsOf({ quote, needsReview: reviewed }: Snapshot): BoundFact[] {
  const { address, shippingMethod, shippingEstimate, paymentMethod } = quote;
  return [
    ...includedTax(quote),
    ...exemptLines(quote),
    { id: "address", label: t("label.deliveryAddress"), value: addressLines(address).join("\n"), personal: true },
    {
      id: "contact",
      label: t("label.contact"),
      value: [address.email, address.phone].filter(Boolean).join("\n"),
      personal: true,
    },
    {
      id: "shipping_method",
      label: t("label.shippingMethod"),
      value: [shippingInWords(shippingMethod), shippingEstimate].filter(Boolean).map(shopLabel).join(", "),
    },
    { id: "payment", label: t("label.payment"), value: PAYMENT_METHOD_LABELS[paymentMethod] },
    ...(reviewed ? [{ id: "acceptance", label: t("label.acceptance"), value: t("summary.needsReview") }] : []),
  ];
}

function factsOf(snapshot: Snapshot): BoundFact[] {
  const { quote } = snapshot;
  const money = (amountMinor: number): string => formatMoney(amountMinor, quote.currency);
  return [
    { id: "currency", label: t("label.currency"), value: quote.currency },
    ...quote.lines.flatMap(({ variantId, title, quantity, unitMinor }) => [
      { id: `quantity:${variantId}`, label: t("label.quantityOf", { title }), value: String(quantity) },
      {
        id: `price:${variantId}`,
        label: t("label.priceOf", { title }),
        value: money(unitMinor),
        detailOf: `quantity:${variantId}`,
      },
    ]),
    ...amountRows(quote)
      .filter(({ id }) => id !== "subtotal")
      .map(({ amountMinor, ...row }) => ({ ...row, value: money(amountMinor) })),
    ...detailsOf(snapshot),
    { id: "total", label: t("label.total"), value: money(quote.totalMinor) },
    ...quote.lines.flatMap(({ variantId, title, sku, sellerId }) => [
      {
        id: `sku:${variantId}`,
        label: t("label.itemCodeOf", { title }),
        value: sku,
        detailOf: `quantity:${variantId}`,
      },
      {
        id: `seller:${variantId}`,
        label: t("label.sellerOf", { title }),
        value: sellerId ? t("seller.independent", { tag: sellerId.slice(-4).toUpperCase() }) : t("seller.shop"),
        detailOf: `quantity:${variantId}`,
      },
    ]),
  ];
}

export const placeOrderKind: ActionKind<CheckoutChoices, Snapshot, NamedOrder> = {
  prefix: "order",
  slot: () => "cart",
  subjects: () => [],
  lock: lockCheckout,
  async read({ app: ctx, actor, cart }, choices) {
    if (await readConnection(ctx)) return refuse("conflict", "pay_at_store", t("checkout.asked_at_store"));
    const read = await readQuote(ctx, await cart(), choices);
    return read.ok ? ok({ quote: read.value, needsReview: await needsReview(ctx, actor, read.value) }) : read;
  },
  summary: (snapshot) => ({
    title: t("summary.title"),
    lines: snapshot.quote.lines.map(({ title, quantity, unitMinor }) => ({
      label: title,
      quantity,
      amountMinor: quantity * unitMinor,
    })),
    amounts: withoutIds(amountRows(snapshot.quote)),
    details: withoutIds(detailsOf(snapshot)),
    totalMinor: snapshot.quote.totalMinor,
    currency: snapshot.quote.currency,
    confirmLabel: t("confirm.placeOrder"),
  }),
  facts: factsOf,
  async execute(tx, consented) {
    const { buyerId } = consented.actor;
    const order = await placeOrder(tx, { buyerId, ...consented.snapshot }, authorOf(consented));
    return { orderId: order.id, orderNumber: order.number };
  },
};
