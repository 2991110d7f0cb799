import type { Address } from "./address";

export type PackingSlip = {
  orderId: string;
  number: string;
  placedAt: string;
  address: Address | null;
  shippingMethod: string | null;
  /** What is still to be sent, or for an order that has gone, what was sent. */
  lines: { id: string; sku: string; title: string; quantity: number }[];
  /** The amount that the courier collects. */
  due: string | null;
  /** Why it must not be sent. Empty when it may. */
  doNotShip: string[];
};
