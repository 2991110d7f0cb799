import { roundedQuotient, sum } from "@/lib/commerce/quotes/shares";
import { regionOf } from "@/lib/core/addresses/regions";
import type { Address } from "@/lib/core/vocabulary/address";
import { variantTitle } from "@/lib/core/vocabulary/catalog";
import type { StoreAmounts } from "@/lib/core/vocabulary/store-changes";
import type { RemoteLine, RemoteOrder, RemoteRefund } from "@/lib/stores/connected/remote";
import { keyIn, TAG_ATTRIBUTE } from "./marks";
import { isStandingRefund, type Order } from "./order-schema";
import { minorOf } from "./values";

type Line = Order["lineItems"]["nodes"][number];
type Refund = Order["refunds"][number];

function minor(order: Order, ...decimals: string[]): number {
  return sum(decimals.map((decimal) => minorOf(decimal, order.presentmentCurrencyCode)));
}

/**
 * Shopify records the units that an edit removes as a refund with no transaction. It records those of a cancelled order
 * in the same way if that was never paid, and they are still what was ordered.
 */
function isRemoval(order: Order, refund: Refund): boolean {
  if (refund.transactions.length > 0) return false;
  const emptied = order.cancelledAt !== null && order.lineItems.nodes.every((line) => line.currentQuantity === 0);
  return !emptied || refund !== order.refunds.findLast(({ refundLineItems }) => refundLineItems.nodes.length > 0);
}

function unitsOf(line: Line, refunds: Refund[]): number {
  const all = refunds.flatMap(({ refundLineItems }) => refundLineItems.nodes);
  return sum(all.filter(({ lineItem }) => lineItem.id === line.id).map(({ quantity }) => quantity));
}

/** Shopify's current totals are after edits and refunds alike, and its other totals are before both. */
function amountsOf(order: Order, removals: Refund[]): StoreAmounts {
  const shippingMinor = minor(order, order.totalShippingPriceSet);
  if (removals.length === order.refunds.length && order.cancelledAt === null)
    return {
      shippingMinor,
      discountMinor: minor(order, order.currentTotalDiscountsSet),
      taxMinor: minor(order, order.currentTotalTaxSet),
      totalMinor: minor(order, order.currentTotalPriceSet),
    };
  const removed = removals.flatMap(({ refundLineItems }) => refundLineItems.nodes);
  const netMinor = minor(order, ...removed.map(({ subtotalSet }) => subtotalSet));
  const taxMinor = minor(order, ...removed.map(({ totalTaxSet }) => totalTaxSet));
  const grossMinor = sum(
    order.lineItems.nodes.map((line) => unitsOf(line, removals) * minor(order, line.originalUnitPriceSet)),
  );
  return {
    shippingMinor,
    discountMinor: Math.max(minor(order, order.totalDiscountsSet) - (grossMinor - netMinor), 0),
    taxMinor: minor(order, order.totalTaxSet) - taxMinor,
    totalMinor: minor(order, order.totalPriceSet) - netMinor - (order.taxesIncluded ? 0 : taxMinor),
  };
}

function parcelsOf(order: Order): Order["fulfillments"] {
  return order.fulfillments
    .filter(({ status }) => status === "SUCCESS")
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
}

/** No more than `most` units: those that came back in an exchange have left the line. */
function shipmentsOf(order: Order, line: Line, most: number): RemoteLine["shipments"] {
  let left = most;
  return parcelsOf(order).flatMap(({ fulfillmentLineItems, createdAt, trackingInfo: [info] }) => {
    const inside = fulfillmentLineItems.nodes.filter(({ lineItem }) => lineItem.id === line.id);
    const quantity = Math.min(sum(inside.map((each) => each.quantity ?? 0)), left);
    left -= quantity;
    const tracking = {
      ...(info?.company && { carrier: info.company }),
      ...(info?.number && { number: info.number }),
      ...(info?.url && { url: info.url }),
    };
    return quantity > 0 ? [{ quantity, shippedAt: createdAt, tracking }] : [];
  });
}

function lineOf(order: Order, line: Line, quantity: number): RemoteLine {
  const unitMinor = minor(order, line.originalUnitPriceSet);
  const discountMinor = minor(order, ...line.discountAllocations.map(({ allocatedAmountSet }) => allocatedAmountSet));
  const taxMinor = order.taxesIncluded ? 0 : minor(order, ...line.taxLines.map(({ priceSet }) => priceSet));
  const everMinor = Math.max(unitMinor * line.quantity - discountMinor + taxMinor, 0);
  return {
    id: line.id,
    variantId: line.variant?.id ?? null,
    sku: line.sku,
    title: variantTitle(line.title, line.variantTitle === "Default Title" ? [] : line.variantTitle.split(" / ")),
    quantity,
    unitMinor,
    totalMinor: roundedQuotient(BigInt(everMinor) * BigInt(quantity), BigInt(line.quantity)),
    shipments: shipmentsOf(order, line, quantity),
  };
}

function linesOf(order: Order, removals: Refund[]): RemoteLine[] {
  const refunds = order.refunds.filter((refund) => !removals.includes(refund));
  // With no refund to say where its units went, a cancelled order is shown as it was placed.
  const asPlaced = order.cancelledAt !== null && order.refunds.length === 0;
  return order.lineItems.nodes.flatMap((line) => {
    const quantity = asPlaced ? line.quantity : Math.min(line.currentQuantity + unitsOf(line, refunds), line.quantity);
    return quantity > 0 ? [lineOf(order, line, quantity)] : [];
  });
}

function refundsOf(order: Order): RemoteRefund[] {
  return order.refunds
    .map(({ id, note, createdAt, transactions, refundLineItems }) => {
      const units = new Map<string, number>();
      for (const { lineItem, quantity } of refundLineItems.nodes)
        units.set(lineItem.id, (units.get(lineItem.id) ?? 0) + quantity);
      return {
        id,
        key: keyIn(note),
        amountMinor: minor(order, ...transactions.filter(isStandingRefund).map(({ amountSet }) => amountSet)),
        lines: [...units].map(([lineId, quantity]) => ({ lineId, quantity })),
        at: createdAt ?? order.updatedAt,
      };
    })
    .filter(({ amountMinor }) => amountMinor > 0);
}

function statusOf(order: Order, refundedInFull: boolean): RemoteOrder["status"] {
  if (order.cancelledAt !== null) return "cancelled";
  const parcels = parcelsOf(order);
  if (parcels.length === 0) return refundedInFull ? "cancelled" : "placed";
  // A tip, for one, is never fulfilled.
  if (order.lineItems.nodes.some((line) => line.requiresShipping && line.unfulfilledQuantity > 0))
    return "partly_shipped";
  const arrived = parcels.every(
    ({ deliveredAt, displayStatus }) =>
      deliveredAt !== null || displayStatus === "DELIVERED" || displayStatus === "PICKED_UP",
  );
  return arrived ? "delivered" : "shipped";
}

function addressOf({ shippingAddress: to, email }: Order): Address | null {
  if (!to) return null;
  return {
    name: to.name,
    email: email.toLowerCase(),
    ...(to.phone && { phone: to.phone }),
    line1: to.address1,
    ...(to.address2 && { line2: to.address2 }),
    city: to.city,
    region: regionOf(to.countryCodeV2, to.province || to.provinceCode) ?? to.provinceCode,
    postalCode: to.zip,
    country: to.countryCodeV2,
  };
}

export function numberOf(name: string): string {
  return name.trim().replace(/^#\s*/, "");
}

export function remoteOrderOf(order: Order, origin: string): RemoteOrder {
  const removals = order.refunds.filter((refund) => isRemoval(order, refund));
  const amounts = amountsOf(order, removals);
  const refunds = refundsOf(order);
  const paidMinor = minor(order, order.totalReceivedSet);
  const refundedMinor = sum(refunds.map(({ amountMinor }) => amountMinor));
  return {
    ...amounts,
    id: order.id,
    number: numberOf(order.name),
    email: order.email.toLowerCase() || null,
    address: addressOf(order),
    status: statusOf(order, refundedMinor > 0 && refundedMinor >= Math.max(paidMinor, amounts.totalMinor)),
    placedAt: order.createdAt,
    changedAt: order.updatedAt,
    currency: order.presentmentCurrencyCode,
    taxIncluded: order.taxesIncluded,
    discountCode: order.discountCode || null,
    shippingMethod: order.shippingLine?.title || null,
    lines: linesOf(order, removals),
    paidMinor,
    refunds,
    payUrl: order.paymentCollectionDetails.additionalPaymentCollectionUrl,
    adminUrl: `${origin}/admin/orders/${order.id}`,
    tag: order.customAttributes.find(({ key }) => key === TAG_ATTRIBUTE)?.value || null,
  };
}
