import { sum } from "@/lib/commerce/quotes/shares";

export type Variant = {
  id: number;
  sku: string | null;
  options: { name: string; value: string }[];
  price: string;
  compareAtPrice: string | null;
  /** Null when it is not tracked. */
  stock: number | null;
  oversells: boolean;
};

export type Product = {
  id: number;
  title: string;
  descriptionHtml: string;
  status: string;
  publishedAt: string | null;
  updatedAt: string;
  isGiftCard: boolean;
  requiresSellingPlan: boolean;
  imageUrl: string | null;
  variants: Variant[];
};

/** Its quantity, discount and tax never fall: what is removed or refunded is in the order's refunds. */
export type Line = {
  id: number;
  variantId: number;
  sku: string | null;
  title: string;
  variantTitle: string | null;
  quantity: number;
  unitMinor: number;
  discountMinor: number;
  taxMinor: number;
};

export type Units = { id: number; line: Line; quantity: number };
export type RefundedUnits = Units & { subtotalMinor: number; taxMinor: number; unshipped: boolean };
export type Transaction = {
  id: number;
  kind: string;
  status: string;
  gateway: string;
  amountMinor: number;
  parentId: number | null;
};
export type Refund = {
  id: number;
  note: string | null;
  createdAt: string;
  lines: RefundedUnits[];
  transactions: Transaction[];
};
export type Tracking = { company?: string; number?: string; url?: string };
export type Parcel = {
  id: number;
  status: string;
  createdAt: string;
  deliveredAt: string | null;
  tracking: Tracking[];
  lines: Units[];
};
export type Return = {
  id: number;
  status: "OPEN" | "CLOSED" | "CANCELED";
  lines: { id: number; shipped: Units; quantity: number; note: string; reasonId: string }[];
  exchanges: { id: number; variantId: number; quantity: number }[];
};
export type MailingAddress = Record<string, string | null | undefined>;

/** Its amounts are in the currency that the buyer paid in. */
export type Order = {
  id: number;
  name: string;
  email: string | null;
  createdAt: string;
  updatedAt: string;
  cancelledAt: string | null;
  currency: string;
  taxRate: number;
  taxesIncluded: boolean;
  discountCode: string | null;
  shippingMinor: number;
  attributes: { key: string; value: string }[];
  address: MailingAddress | null;
  lines: Line[];
  payments: Transaction[];
  parcels: Parcel[];
  refunds: Refund[];
  returns: Return[];
};

export type Webhook = { id: number; topic: string; uri: string; includeFields: string[] };

export function globalId(type: string, id: number): string {
  return `gid://shopify/${type}/${id}`;
}

/** NaN for the id of another type, which so matches nothing. */
export function localId(type: string, global: string | null | undefined): number {
  return Number(new RegExp(`^gid://shopify/${type}/(\\d+)$`).exec(global ?? "")?.[1]);
}

function unitsOf(line: Line, all: Units[]): number {
  return sum(all.filter((each) => each.line === line).map(({ quantity }) => quantity));
}

export function refundedUnits(order: Order): RefundedUnits[] {
  return order.refunds.flatMap(({ lines }) => lines);
}

export function shippedUnits(order: Order): Units[] {
  return order.parcels.filter(({ status }) => status === "SUCCESS").flatMap(({ lines }) => lines);
}

export function currentQuantity(order: Order, line: Line): number {
  return line.quantity - unitsOf(line, refundedUnits(order));
}

export function unfulfilledQuantity(order: Order, line: Line): number {
  const dropped = refundedUnits(order).filter(({ unshipped }) => unshipped);
  return line.quantity - unitsOf(line, [...dropped, ...shippedUnits(order)]);
}

export type Totals = { discountMinor: number; taxMinor: number; totalMinor: number };

/** Less these units, if any. */
export function totalsOf(order: Order, less: RefundedUnits[] = []): Totals {
  const grossMinor =
    sum(order.lines.map((line) => line.quantity * line.unitMinor)) -
    sum(less.map((each) => each.quantity * each.line.unitMinor));
  const netMinor =
    sum(order.lines.map((line) => line.quantity * line.unitMinor - line.discountMinor)) -
    sum(less.map((each) => each.subtotalMinor));
  const taxMinor = sum(order.lines.map((line) => line.taxMinor)) - sum(less.map((each) => each.taxMinor));
  return {
    discountMinor: grossMinor - netMinor,
    taxMinor,
    totalMinor: netMinor + order.shippingMinor + (order.taxesIncluded ? 0 : taxMinor),
  };
}

export function taxOn({ taxRate, taxesIncluded }: Pick<Order, "taxRate" | "taxesIncluded">, netMinor: number): number {
  return Math.round(taxesIncluded ? netMinor - netMinor / (1 + taxRate) : netMinor * taxRate);
}

/** All that one store holds. */
export class ShopState {
  readonly products = new Map<number, Product>();
  readonly variants = new Map<number, { product: Product; variant: Variant }>();
  readonly orders: Order[] = [];
  readonly policies: { id: number; title: string; body: string }[] = [];
  /** Work that is left to do in the background, by its job's id. */
  readonly jobs = new Map<string, (() => void) | "done">();
  /** The id of the order of each change that was accepted, the oldest first. */
  readonly changedOrders: number[] = [];
  webhooks: Webhook[] = [];
  readonly deliveries: { webhook: Webhook; body: object }[] = [];
  /** What the gateway makes of the next refunds. */
  refundStatus = "SUCCESS";
  /** Such a store gives no product an `onlineStoreUrl`. */
  behindPassword = false;
  origin = "";
  private lastId = 8_100_000_000_000;

  constructor(
    readonly currency: string,
    public orderPrefix: string,
    readonly now: () => Date,
  ) {}

  nextId(): number {
    return ++this.lastId;
  }

  /** In whole seconds, as all of Shopify's times are. */
  stamp(): string {
    return `${this.now().toISOString().slice(0, 19)}Z`;
  }

  orderOf(global: string): Order | undefined {
    return this.orders.find(({ id }) => id === localId("Order", global));
  }

  announce(topic: string, whole: Record<string, unknown>): void {
    for (const webhook of this.webhooks.filter((each) => each.topic === topic)) {
      const { includeFields } = webhook;
      const fields = Object.entries(whole).filter(
        ([name]) => includeFields.length === 0 || includeFields.includes(name),
      );
      this.deliveries.push({ webhook, body: Object.fromEntries(fields) });
    }
  }

  touchProduct(product: Product, topic = "PRODUCTS_UPDATE"): void {
    product.updatedAt = this.stamp();
    const { id, title, updatedAt } = product;
    this.announce(topic, { id, admin_graphql_api_id: globalId("Product", id), title, updated_at: updatedAt });
  }

  touchOrder(order: Order, topic = "ORDERS_UPDATED"): void {
    order.updatedAt = this.stamp();
    this.changedOrders.push(order.id);
    const { id, name, email, updatedAt } = order;
    this.announce(topic, { id, admin_graphql_api_id: globalId("Order", id), name, email, updated_at: updatedAt });
  }

  adjustStock(variantId: number, by: number): void {
    const found = this.variants.get(variantId);
    if (!found || found.variant.stock === null) return;
    found.variant.stock += by;
    this.announce("INVENTORY_LEVELS_UPDATE", { inventory_item_id: variantId, available: found.variant.stock });
    this.touchProduct(found.product);
  }
}

/** A mutation's payload when it does nothing. Its other fields are null. */
export function refusal(message: string, field = "userErrors"): object {
  return { refused: true, [field]: [{ message, field: null }] };
}
