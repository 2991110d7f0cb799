import type { OrderSource } from "./orders";

export type Capability =
  /** Its orders are quoted, discounted and placed in the chat, so their amounts are the ones that the buyer confirmed. */
  | "checkout"
  /** A buyer's cancellation takes effect at once. Without this it becomes a request for staff. */
  | "cancel"
  /** The same for a new address. */
  | "readdress"
  /** Its lines can be changed from here until it ships, and exchanged afterwards. Without this, staff get a case. */
  | "edit"
  | "exchange"
  /** Payments are collected here, and what a cancellation leaves owing is refunded from here. */
  | "settle"
  /** Its parcels are sent from here, out of the stock that is counted here. */
  | "fulfil"
  /** Its buyers get their order emails from here. */
  | "email"
  /** What is on record is the order as it stands, and not a copy with an age. */
  | "read_live";

/** Plain data, so that replies, the console and queries can ask as well as the stores in `lib/stores` can. */
export const CAPABILITIES: Record<OrderSource, ReadonlySet<Capability>> = {
  own: new Set(["checkout", "cancel", "readdress", "edit", "exchange", "settle", "fulfil", "email", "read_live"]),
  external: new Set(),
};

/** Whether the store that an order lives in can do this. */
export function storeCan({ source }: { source: OrderSource }, capability: Capability): boolean {
  return CAPABILITIES[source].has(capability);
}

export function sourcesThatCan(capability: Capability): OrderSource[] {
  return (Object.keys(CAPABILITIES) as OrderSource[]).filter((source) => storeCan({ source }, capability));
}
