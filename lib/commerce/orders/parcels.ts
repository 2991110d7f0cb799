import { roundedQuotient, sum } from "@/lib/commerce/quotes/shares";
import { isOwing, type LineShipment, type Tracking, unitsToShip } from "@/lib/core/vocabulary/orders";
import { beyondLinesMinor, linesToShip, type Order, type OrderLine } from "./order";

type Content = { line: OrderLine; quantity: number; amountMinor: number };

/** `number` counts from 1. `dueMinor` is its share of the total, and the shares of all parcels add up to that. */
export type Packed = { number: number; contents: Content[]; dueMinor: number };
export type Parcel = Packed & { shippedAt: string; tracking: Tracking; refused: boolean };

/** The oldest first. */
export function shipmentsOf({ earlierShipments, shippedQuantity, shippedAt, tracking }: OrderLine): LineShipment[] {
  if (!shippedAt) return [];
  const quantity = shippedQuantity - sum(earlierShipments.map((shipment) => shipment.quantity));
  return [...earlierShipments, { quantity, shippedAt: shippedAt.toISOString(), ...(tracking && { tracking }) }];
}

/** Rounds the running total, so that a line's parts add up to it however it is split. */
function contentOf(line: OrderLine, sentBefore: number, quantity: number): Content {
  const worth = (units: number): number =>
    roundedQuotient(BigInt(line.totalMinor) * BigInt(units), BigInt(line.quantity));
  return { line, quantity, amountMinor: worth(sentBefore + quantity) - worth(sentBefore) };
}

/** The charge for shipping goes with the first parcel. */
function packed(order: Order, number: number, contents: Content[]): Packed {
  const shippingMinor = number === 1 ? beyondLinesMinor(order) : 0;
  return { number, contents, dueMinor: shippingMinor + sum(contents.map(({ amountMinor }) => amountMinor)) };
}

/** What left at one time under one tracking number is one parcel. The oldest first. */
export function parcelsOf(order: Order): Parcel[] {
  const groups = new Map<string, { shippedAt: string; tracking: Tracking; contents: Content[] }>();
  for (const line of order.lines) {
    let sentBefore = 0;
    for (const { quantity, shippedAt, tracking = {} } of shipmentsOf(line)) {
      const key = JSON.stringify([shippedAt, tracking.carrier, tracking.number, tracking.url]);
      const group = groups.get(key) ?? { shippedAt, tracking, contents: [] };
      group.contents.push(contentOf(line, sentBefore, quantity));
      groups.set(key, group);
      sentBefore += quantity;
    }
  }
  return [...groups.values()]
    .sort((a, b) => a.shippedAt.localeCompare(b.shippedAt))
    .map(({ contents, ...sent }, index) => ({
      ...sent,
      ...packed(order, index + 1, contents),
      refused: order.refusedParcels.includes(index + 1),
    }));
}

/** All that is still to be sent, as one parcel. Null if that is nothing. */
export function nextParcelOf(order: Order): Packed | null {
  const contents = linesToShip(order).map((line) => contentOf(line, line.shippedQuantity, unitsToShip(line)));
  return contents.length > 0 ? packed(order, parcelsOf(order).length + 1, contents) : null;
}

/** What its courier collects. Whatever was paid before the order was edited counts towards the first parcels. */
export function toCollectMinor(order: Order, parcel: Packed, paidMinor: number): number {
  if (order.paymentMethod !== "on_delivery" || !isOwing(order)) return 0;
  const earlier = parcelsOf(order).filter(({ number, refused }) => number < parcel.number && !refused);
  const creditMinor = Math.max(0, paidMinor - sum(earlier.map(({ dueMinor }) => dueMinor)));
  return Math.max(0, parcel.dueMinor - creditMinor);
}

/** The units of a line that came back in a refused parcel, and so were never paid for. */
export function refusedOf(order: Order, { id }: OrderLine): Content[] {
  if (order.refusedParcels.length === 0) return [];
  return parcelsOf(order).flatMap(({ refused, contents }) => contents.filter(({ line }) => refused && line.id === id));
}
