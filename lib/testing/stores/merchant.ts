import type { Address } from "@/lib/core/vocabulary/address";
import type { Tracking } from "@/lib/core/vocabulary/orders";
import type { StoreCredentials } from "@/lib/core/vocabulary/stores";

export type NewProduct = {
  title: string;
  description?: string;
  /** Needed for more than one variant. */
  optionName?: string;
  variants: { sku: string; option?: string; priceMinor: number; stock?: number }[];
};

/** By the store's own ids. `variants` maps each SKU to its id. */
export type MadeProduct = { id: string; variants: Record<string, string> };

export type NewOrder = {
  lines: { variantId: string; quantity: number }[];
  /** Its email is the order's. An empty one makes an order with none. */
  address: Address;
  /** Through a gateway that can refund. Otherwise it is still to be paid. */
  paid: boolean;
  currency?: string;
  /** As if it came of a checkout link with this tag. */
  tag?: string;
};

/** What a merchant does in their store's admin. It uses the platform's API alone, so it drives a fake and a real store alike. */
export type Merchant = {
  credentials: StoreCredentials;
  addProduct(product: NewProduct): Promise<MadeProduct>;
  changeVariant(product: MadeProduct, sku: string, fields: { priceMinor?: number; stock?: number }): Promise<void>;
  deleteProduct(product: MadeProduct): Promise<void>;
  placeOrder(order: NewOrder): Promise<{ id: string; number: string }>;
  /** All of it. */
  ship(orderId: string, tracking?: Tracking): Promise<void>;
  refund(orderId: string, amountMinor: number): Promise<void>;
};

/** `lost_answer` carries the call out, and then cuts the connection. The pages come with status 200. */
export type Fault = "throttle" | "maintenance_page" | "firewall_page" | "server_error" | "lost_answer";

/** A stand-in for a platform, served over TLS on loopback. */
export type FakeStore = Merchant & {
  /** The next calls meet this fault: any call, or only those that would change an order. */
  fail(fault: Fault, options?: { times?: number; only?: "order_writes" }): void;
  /** Ends every fault, and gives access back. */
  mend(): void;
  revoke(): void;
  /** Runs before each call is answered. `kind` is "products" for a page of the catalogue. */
  beforeCall: ((kind: "products" | "order_write" | "other") => Promise<void> | void) | null;
  /** Each call that changed an order, other than the merchant's own, the oldest first. */
  orderWrites: { orderId: string; operation: string }[];
  /** Signed deliveries that wait to be sent. A test takes them, and posts them in any order, twice or never. */
  takeWebhooks(): Request[];
  /** As the platform does after too many failures. */
  killWebhooks(): void;
  /** Does what a buyer does with a checkout link. */
  checkOut(link: string, address: Address): Promise<{ id: string; number: string }>;
  setPolicy(title: string, html: string): void;
  /** Makes so many products at once, with no webhooks. */
  fill(products: number, variantsEach: number): void;
  close(): Promise<void>;
};

/** `orderPrefix` comes before each order's number, as in "EU1001". */
export type FakeOptions = { currency?: string; orderPrefix?: string; now?(): Date };
