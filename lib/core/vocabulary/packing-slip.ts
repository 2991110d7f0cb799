import type { Address } from "./address";

export type PackingSlip = {
  orderId: string;
  number: string;
  /** Which of the order's parcels it is, from 1. Null for an order that goes in one. */
  parcel: number | "replacement" | null;
  placedAt: string;
  address: Address | null;
  shippingMethod: string | null;
  /** What this parcel holds. */
  lines: { id: string; sku: string; title: string; quantity: number }[];
  /** The amount that the courier collects for this parcel. */
  due: string | null;
  /** Why it must not be sent. Empty when it may. */
  doNotShip: string[];
};
