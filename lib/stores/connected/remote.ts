import type { Result } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { ProductInput, VariantInput } from "@/lib/core/vocabulary/catalog";
import type { OrderStatus, Tracking } from "@/lib/core/vocabulary/orders";
import type { EditLine, StoreAmounts, StoreChange, StoreUnits } from "@/lib/core/vocabulary/store-changes";
import type { Send } from "./send";

// Every `id` here is the store's own, in digits. Text is plain, and amounts are in minor units.

export type RemoteShop = {
  name: string;
  currency: string;
  /** What works less well than it could, and how to mend it. For administrators. */
  warnings: string[];
};

export type RemoteProduct = Required<Omit<ProductInput, "variants" | "finalSale">> & {
  id: string;
  url: string | null;
  changedAt: Date;
  /** None for a product that a link cannot put in a cart, such as a group or one that is sold elsewhere. */
  variants: (Required<Omit<VariantInput, "variantId">> & { id: string })[];
};

export type RemotePolicy = { id: string; title: string; html: string };

export type RemoteLine = {
  id: string;
  /** Null once its product has been deleted. */
  variantId: string | null;
  sku: string;
  /** The product's title, then its options in brackets. */
  title: string;
  /** After edits, and with the units that have been refunded. Above 0. */
  quantity: number;
  unitMinor: number;
  /** What the buyer pays for the line, after discounts and with tax. */
  totalMinor: number;
  /** The oldest first. */
  shipments: { quantity: number; shippedAt: Date; tracking: Tracking }[];
};

/** `key` is that of our change, where one made it. */
export type RemoteRefund = { id: string; key: string | null; amountMinor: number; lines: StoreUnits[]; at: Date };

/** Its amounts are in the currency that the buyer paid in: after edits, and before refunds. */
export type RemoteOrder = StoreAmounts & {
  id: string;
  /** As the buyer's receipt has it, with no leading "#". */
  number: string;
  /** In lower case. */
  email: string | null;
  address: Address | null;
  /** One that was refunded in full before it shipped is `cancelled`. */
  status: Exclude<OrderStatus, "needs_review">;
  placedAt: Date;
  changedAt: Date;
  currency: string;
  taxIncluded: boolean;
  discountCode: string | null;
  shippingMethod: string | null;
  lines: RemoteLine[];
  /** All that has been received, whatever has been refunded since. Cash that a courier is yet to collect is not. */
  paidMinor: number;
  /** Only those that have moved money. */
  refunds: RemoteRefund[];
  /** Where the buyer can pay what they owe. */
  payUrl: string | null;
  adminUrl: string;
  /** The `tag` of the checkout link that led to it. */
  tag: string | null;
};

/** `cursor` is the `next` of the page before. It stays good when credentials are renewed, or in another process. */
export type Listing = { since: Date | null; cursor: string | null };
export type Listed<Item> = { items: Item[]; next: string | null };

/** What a webhook says to look at. Its own copy of the thing is never believed: it may be late or out of order. */
export type Notice =
  | { about: "product" | "order"; id: string }
  /** Something in the catalogue has changed, and the webhook does not say which product. */
  | { about: "catalog" }
  | { about: "access_revoked" }
  | { about: "export_customer" | "erase_customer"; email: string | null; orderIds: string[] }
  | { about: "erase_shop" };

/** A change that is made in several calls is `begun` once the first is through. One that the store is still working on is `running`. */
export type Progress = "done" | "running" | "begun" | "not_done";

/**
 * One connected store, in our terms. It touches no table. Whatever is not a true answer throws `StoreTrouble`, so an
 * empty list or a null is always the store's own word.
 */
export type Remote = {
  /** Tries the credentials and every permission, and changes nothing. A refusal names what is wrong or missing. */
  check(): Promise<Result<RemoteShop>>;

  /** Products of any status that have changed since then, stock included. A change during the listing skips none. */
  listProducts(listing: Listing): Promise<Listed<RemoteProduct>>;
  /** Of all that `listProducts` would list. */
  countProducts(): Promise<number>;
  /** Those that still exist. */
  readProducts(ids: string[]): Promise<RemoteProduct[]>;
  readPolicies(): Promise<RemotePolicy[]>;
  /** Where the buyer pays for this cart. The order that comes of it carries `tag`, where the platform allows. */
  checkoutLink(cart: {
    lines: { variantId: string; quantity: number }[];
    tag: string;
    discountCode: string | null;
  }): Promise<string>;

  readOrder(id: string): Promise<RemoteOrder | null>;
  /** Those that a buyer could mean by it: "1001" finds "EU1001". */
  ordersNumbered(number: string): Promise<RemoteOrder[]>;
  /** The latest ten of exactly this address, which is in lower case. */
  ordersOf(email: string): Promise<RemoteOrder[]>;
  /** Those that have changed since then. */
  listOrders(listing: Listing): Promise<Listed<RemoteOrder>>;

  /** What the order would come to. It changes nothing. Null where the platform cannot say exactly, or cannot make this edit. */
  priceEdit(order: RemoteOrder, lines: EditLine[]): Promise<StoreAmounts | null>;
  /**
   * Writes what is still missing of the change, to an order that has just been read. `key` is the same on each attempt.
   * A refusal is final, and its message is for staff.
   */
  change(order: RemoteOrder, change: StoreChange, key: string): Promise<Result<null>>;
  /** Only reads. Nothing is called done, or tried again, on any other word. */
  lookUp(order: RemoteOrder, change: StoreChange, key: string): Promise<Progress>;

  /** Makes each webhook that is missing, and revives each that is dead. Returns the topics that it had to. */
  subscribe(to: { url: string; secret: string }): Promise<string[]>;
  unsubscribe(to: { url: string }): Promise<void>;
};

export type Platform<Credentials> = {
  /** The result is kept for the process, so it may hold a token. */
  open(credentials: Credentials, using: { send: Send; now(): Date }): Remote;
  /** Null unless the store signed it. `secret` is the one that `subscribe` was given. */
  readWebhook(
    delivery: { headers: Headers; body: Buffer },
    keys: { credentials: Credentials; secret: string },
  ): Notice[] | null;
};
