import { sum } from "@/lib/commerce/quotes/shares";
import { minorDigits } from "@/lib/core/money";
import { variantNode } from "./catalog";
import { connection, type PageArguments } from "./connections";
import {
  currentQuantity,
  globalId,
  type Line,
  localId,
  type MailingAddress,
  type Order,
  type Parcel,
  type Refund,
  type Return,
  refundedUnits,
  type ShopState,
  type Transaction,
  totalsOf,
  unfulfilledQuantity,
} from "./shop-state";

export const MANUAL_GATEWAY = "manual";

/** Shopify writes "25.0" and "24.5". Another currency is worth half of the shop's. */
export function moneyBag(shop: ShopState, { currency }: Order, amountMinor: number): object {
  const written = (amount: number): string => (Number.isInteger(amount) ? amount.toFixed(1) : `${amount}`);
  const amount = amountMinor / 10 ** minorDigits(currency);
  return {
    presentmentMoney: { amount: written(amount), currencyCode: currency },
    shopMoney: { amount: written(currency === shop.currency ? amount : amount / 2), currencyCode: shop.currency },
  };
}

function addressNode(address: MailingAddress): object {
  const fields = ["firstName", "lastName", "company", "phone", "address1", "address2", "city", "provinceCode", "zip"];
  return {
    ...Object.fromEntries(fields.map((field) => [field, address[field] || null])),
    name: [address.firstName, address.lastName].filter(Boolean).join(" "),
    province: address.provinceCode || null,
    countryCodeV2: address.countryCode ?? null,
  };
}

export function lineNode(shop: ShopState, order: Order, line: Line): object {
  const variant = shop.variants.get(line.variantId)?.variant;
  return {
    ...line,
    id: globalId("LineItem", line.id),
    currentQuantity: currentQuantity(order, line),
    unfulfilledQuantity: unfulfilledQuantity(order, line),
    requiresShipping: true,
    variant: variant ? variantNode(variant) : null,
    originalUnitPriceSet: moneyBag(shop, order, line.unitMinor),
    discountAllocations:
      line.discountMinor > 0 ? [{ allocatedAmountSet: moneyBag(shop, order, line.discountMinor) }] : [],
    taxLines: line.taxMinor > 0 ? [{ priceSet: moneyBag(shop, order, line.taxMinor) }] : [],
  };
}

function transactionNode(shop: ShopState, order: Order, transaction: Transaction): object {
  return {
    ...transaction,
    id: globalId("OrderTransaction", transaction.id),
    manualPaymentGateway: transaction.gateway === MANUAL_GATEWAY,
    parentTransaction: transaction.parentId && { id: globalId("OrderTransaction", transaction.parentId) },
    amountSet: moneyBag(shop, order, transaction.amountMinor),
  };
}

function parcelNode(shop: ShopState, order: Order, parcel: Parcel): object {
  return {
    ...parcel,
    id: globalId("Fulfillment", parcel.id),
    displayStatus: parcel.status === "CANCELLED" ? "CANCELED" : parcel.deliveredAt ? "DELIVERED" : "FULFILLED",
    trackingInfo: parcel.tracking.map((info) => ({ company: null, number: null, url: null, ...info })),
    fulfillmentLineItems: (page: PageArguments) =>
      connection(parcel.lines, page, ({ line, quantity }) => ({ quantity, lineItem: lineNode(shop, order, line) })),
  };
}

export function refundNode(shop: ShopState, order: Order, refund: Refund): object {
  return {
    ...refund,
    id: globalId("Refund", refund.id),
    transactions: (page: PageArguments) =>
      connection(refund.transactions, page, (each) => transactionNode(shop, order, each)),
    refundLineItems: (page: PageArguments) =>
      connection(refund.lines, page, ({ line, quantity, subtotalMinor, taxMinor }) => ({
        quantity,
        lineItem: lineNode(shop, order, line),
        subtotalSet: moneyBag(shop, order, subtotalMinor),
        totalTaxSet: moneyBag(shop, order, taxMinor),
      })),
  };
}

function returnNode({ id, status, lines, exchanges }: Return): object {
  return {
    id: globalId("Return", id),
    status,
    returnLineItems: (page: PageArguments) =>
      connection(lines, page, ({ quantity, note }) => ({
        __typename: "ReturnLineItem",
        quantity,
        returnReasonNote: note,
      })),
    exchangeLineItems: (page: PageArguments) =>
      connection(exchanges, page, (each) => ({ id: globalId("ExchangeLineItem", each.id), quantity: each.quantity })),
  };
}

export function orderNode(shop: ShopState, order: Order): object {
  const money = (amountMinor: number): object => moneyBag(shop, order, amountMinor);
  const [ever, current] = [totalsOf(order), totalsOf(order, refundedUnits(order))];
  const receivedMinor = sum(order.payments.map(({ amountMinor }) => amountMinor));
  const owing = order.cancelledAt === null && receivedMinor < current.totalMinor;
  const transactions = [...order.payments, ...order.refunds.flatMap((refund) => refund.transactions)];
  const toShip = order.lines.some((line) => unfulfilledQuantity(order, line) > 0);
  return {
    ...order,
    id: globalId("Order", order.id),
    presentmentCurrencyCode: order.currency,
    customAttributes: order.attributes,
    shippingAddress: order.address && addressNode(order.address),
    shippingLine: { title: "Standard" },
    paymentCollectionDetails: {
      additionalPaymentCollectionUrl: owing ? `${shop.origin}/order_payment/${order.id}` : null,
    },
    totalPriceSet: money(ever.totalMinor),
    totalTaxSet: money(ever.taxMinor),
    totalDiscountsSet: money(ever.discountMinor),
    currentTotalPriceSet: money(current.totalMinor),
    currentTotalTaxSet: money(current.taxMinor),
    currentTotalDiscountsSet: money(current.discountMinor),
    totalShippingPriceSet: money(order.shippingMinor),
    totalReceivedSet: money(receivedMinor),
    lineItems: (page: PageArguments) => connection(order.lines, page, (line) => lineNode(shop, order, line)),
    transactions: transactions.map((each) => transactionNode(shop, order, each)),
    fulfillments: order.parcels.map((parcel) => parcelNode(shop, order, parcel)),
    refunds: order.refunds.map((refund) => refundNode(shop, order, refund)),
    returns: (page: PageArguments) => connection(order.returns, page, returnNode),
    fulfillmentOrders: (page: PageArguments) =>
      connection([order], page, ({ id }) => ({
        id: globalId("FulfillmentOrder", id),
        status: toShip ? "OPEN" : "CLOSED",
      })),
    suggestedRefund: ({ refundLineItems = [] }: { refundLineItems?: { lineItemId: string }[] }) => ({
      refundLineItems: order.lines
        .filter(({ id }) => refundLineItems.some(({ lineItemId }) => localId("LineItem", lineItemId) === id))
        .map((line) => ({ lineItem: lineNode(shop, order, line), location: { id: globalId("Location", 1) } })),
    }),
  };
}
