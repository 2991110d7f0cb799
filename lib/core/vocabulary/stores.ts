import { z } from "zod";
import { type OrderSource, orderSourceSchema } from "./orders";

export const storeKindSchema = orderSourceSchema.extract(["shopify", "woocommerce"]);
export type StoreKind = z.infer<typeof storeKindSchema>;

export const STORE_NAMES: Record<StoreKind, string> = { shopify: "Shopify", woocommerce: "WooCommerce" };

/** How staff see where an order lives. One that was placed here needs no label. */
export const SOURCE_LABELS: Record<OrderSource, string | null> = { own: null, external: "External", ...STORE_NAMES };

const storeUrl = z.url({ protocol: /^https$/, error: "Use an address that starts with https://" }).max(300);
const credential = z.string().trim().min(1).max(300);

export const storeCredentialsSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("woocommerce"), url: storeUrl, key: credential, secret: credential }),
  z.object({ kind: z.literal("shopify"), url: storeUrl, clientId: credential, clientSecret: credential }),
]);
export type StoreCredentials = z.infer<typeof storeCredentialsSchema>;
export type CredentialsOf<Kind extends StoreKind> = Extract<StoreCredentials, { kind: Kind }>;

/** A mirrored product or variant has an id that is made from the store's own, so each can be had from the other. */
export function mirroredId(type: "prod" | "var", storeKey: string, remoteId: string): string {
  return `${type}_${storeKey}_${remoteId}`;
}

/** Null for the id of anything but that store's product or variant. */
export function remoteIdOf(id: string, storeKey: string): string | null {
  const [, key, remoteId = null] = id.split("_");
  return key === storeKey ? remoteId : null;
}

export type Capability =
  /** Its orders are quoted, discounted and placed in the chat, so their amounts are the ones that the buyer confirmed. */
  | "checkout"
  /** It is another system that we read and write: what is on record is a copy, and a worker makes each change there. */
  | "connected"
  /** A buyer's cancellation is carried out. Without this it becomes a request for staff. */
  | "cancel"
  /** The same for a new address. */
  | "readdress"
  /** Its lines can be changed from here until it ships, and exchanged afterwards. Without this, staff get a case. */
  | "edit"
  | "exchange"
  /** It keeps a record of its own of goods that are on their way back. */
  | "return"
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
  shopify: new Set(["connected", "cancel", "readdress", "edit", "exchange", "return"]),
  woocommerce: new Set(["connected", "cancel", "readdress", "edit"]),
};

/** Whether the store that an order lives in can do this. */
export function storeCan({ source }: { source: OrderSource }, capability: Capability): boolean {
  return CAPABILITIES[source].has(capability);
}

export function sourcesThatCan(capability: Capability): OrderSource[] {
  return (Object.keys(CAPABILITIES) as OrderSource[]).filter((source) => storeCan({ source }, capability));
}

/** Its payments are known here in full, and an approved refund is paid back with nobody's help. */
export function movesMoney(order: { source: OrderSource }): boolean {
  return storeCan(order, "settle") || storeCan(order, "connected");
}
