import { sum } from "@/lib/commerce/quotes/shares";
import { toMinor } from "@/lib/core/money";
import { refundNode } from "./order-node";
import {
  currentQuantity,
  type Line,
  localId,
  type Order,
  type RefundedUnits,
  refundedUnits,
  refusal,
  type ShopState,
  shippedUnits,
  type Transaction,
  unfulfilledQuantity,
} from "./shop-state";

type RefundInput = {
  orderId: string;
  currency?: string;
  note?: string;
  refundLineItems?: { lineItemId: string; quantity: number; restockType?: string; locationId?: string }[];
  transactions?: { parentId?: string; gateway: string; amount: string }[];
};
type Cancellation = { orderId: string; restock: boolean; refundMethod?: { originalPaymentMethodsRefund?: boolean } };

/** Each share comes out of what is left of the line, so that they add up. */
export function takeUnits(shop: ShopState, order: Order, line: Line, quantity: number): RefundedUnits {
  const before = refundedUnits(order).filter((each) => each.line === line);
  const share = (everMinor: number, goneMinor: number[]): number =>
    Math.round(((everMinor - sum(goneMinor)) * quantity) / currentQuantity(order, line));
  return {
    ...{ id: shop.nextId(), line, quantity, unshipped: quantity <= unfulfilledQuantity(order, line) },
    subtotalMinor: share(
      line.quantity * line.unitMinor - line.discountMinor,
      before.map(({ subtotalMinor }) => subtotalMinor),
    ),
    taxMinor: share(
      line.taxMinor,
      before.map(({ taxMinor }) => taxMinor),
    ),
  };
}

function leftOf(order: Order, payment: Transaction): number {
  const back = order.refunds
    .flatMap(({ transactions }) => transactions)
    .filter(({ parentId, status }) => parentId === payment.id && status !== "FAILURE");
  return payment.amountMinor - sum(back.map(({ amountMinor }) => amountMinor));
}

function payBack(shop: ShopState, { id, gateway }: Transaction, amountMinor: number): Transaction {
  return { id: shop.nextId(), kind: "REFUND", status: shop.refundStatus, gateway, amountMinor, parentId: id };
}

function cancel(shop: ShopState, order: Order, { restock, refundMethod }: Cancellation): void {
  if (order.cancelledAt !== null || shippedUnits(order).length > 0) return;
  const lines = order.lines
    .filter((line) => currentQuantity(order, line) > 0)
    .map((line) => takeUnits(shop, order, line, currentQuantity(order, line)));
  const refundable = refundMethod?.originalPaymentMethodsRefund
    ? order.payments.filter((each) => leftOf(order, each) > 0)
    : [];
  const transactions = refundable.map((payment) => payBack(shop, payment, leftOf(order, payment)));
  order.refunds.push({ id: shop.nextId(), note: "Order canceled", createdAt: shop.stamp(), lines, transactions });
  order.cancelledAt = shop.stamp();
  if (restock) for (const { line, quantity } of lines) shop.adjustStock(line.variantId, quantity);
  shop.touchOrder(order);
}

function faultInLines(order: Order, { refundLineItems = [] }: RefundInput): string | undefined {
  for (const { lineItemId, quantity, restockType = "NO_RESTOCK", locationId } of refundLineItems) {
    const line = order.lines.find(({ id }) => id === localId("LineItem", lineItemId));
    const asked = sum(refundLineItems.filter((each) => each.lineItemId === lineItemId).map((each) => each.quantity));
    if (!line || asked > currentQuantity(order, line)) return "Quantity cannot refund more items than were purchased";
    if (restockType !== "NO_RESTOCK" && !locationId) return "You need to set a location to restock items";
    if (restockType === "CANCEL" && quantity > unfulfilledQuantity(order, line))
      return "Only unfulfilled items can be canceled";
  }
  return undefined;
}

/** The root fields that give money back. */
export function refundFields(shop: ShopState): object {
  return {
    job: ({ id }: { id: string }) => (shop.jobs.has(id) ? { id, done: shop.jobs.get(id) === "done" } : null),

    orderCancel(cancellation: Cancellation) {
      const refused = (message: string): object => refusal(message, "orderCancelUserErrors");
      const order = shop.orderOf(cancellation.orderId);
      if (!order) return refused("Order does not exist");
      if (order.cancelledAt !== null) return refused("Cannot cancel an order that has already been canceled");
      if (shippedUnits(order).length > 0) return refused("Cannot cancel an order that has outstanding fulfillments");
      const id = `gid://shopify/Job/${crypto.randomUUID()}`;
      shop.jobs.set(id, () => cancel(shop, order, cancellation));
      shop.changedOrders.push(order.id);
      return { job: { id, done: false }, orderCancelUserErrors: [] };
    },

    refundCreate({ input }: { input: RefundInput }) {
      const order = shop.orderOf(input.orderId);
      if (!order) return refusal("Order does not exist");
      if ((input.currency ?? shop.currency) !== order.currency)
        return refusal("Currency must be the presentment currency");
      const fault = faultInLines(order, input);
      if (fault) return refusal(fault);
      const transactions: Transaction[] = [];
      for (const { parentId, gateway, amount } of input.transactions ?? []) {
        const payment = order.payments.find(({ id }) => id === localId("OrderTransaction", parentId));
        if (payment?.gateway !== gateway) return refusal("Unable to find parent transaction");
        const amountMinor = toMinor(amount, order.currency) ?? Infinity;
        if (amountMinor > leftOf(order, payment)) return refusal("Refund amount is greater than net payment received");
        transactions.push(payBack(shop, payment, amountMinor));
      }
      const lines: RefundedUnits[] = [];
      const refund = { id: shop.nextId(), note: input.note ?? null, createdAt: shop.stamp(), lines, transactions };
      order.refunds.push(refund);
      for (const { lineItemId, quantity, restockType = "NO_RESTOCK" } of input.refundLineItems ?? [])
        for (const line of order.lines.filter(({ id }) => id === localId("LineItem", lineItemId))) {
          lines.push(takeUnits(shop, order, line, quantity));
          if (restockType !== "NO_RESTOCK") shop.adjustStock(line.variantId, quantity);
        }
      shop.touchOrder(order);
      return { refund: refundNode(shop, order, refund), userErrors: [] };
    },
  };
}
