import { toMinor } from "@/lib/core/money";
import { present } from "@/lib/core/result";
import { connection, isAlike, isInRange, type PageArguments, search } from "./connections";
import { orderNode } from "./order-node";
import {
  globalId,
  type Line,
  localId,
  type MailingAddress,
  type Order,
  refusal,
  type ShopState,
  type Tracking,
  taxOn,
  totalsOf,
  unfulfilledQuantity,
} from "./shop-state";

const RECENT_MS = 60 * 86_400_000;

/** What a store's checkout adds to the prices of its goods. `discounts` maps a code to the share that it takes off. */
export type Charges = {
  taxRate: number;
  taxesIncluded: boolean;
  shippingMinor: number;
  discounts: Record<string, number>;
};

type Sale = Pick<Order, "email" | "address" | "attributes" | "currency" | "discountCode"> & {
  lines: { variantId: number; quantity: number; unitMinor?: number }[];
  /** Null for an order that is still to be paid. */
  gateway: string | null;
};

type Money = { amount: string; currencyCode: string };
type OrderInput = {
  email?: string;
  presentmentCurrency?: string;
  shippingAddress?: MailingAddress;
  customAttributes?: Order["attributes"];
  lineItems: { variantId: string; quantity: number; priceSet?: { presentmentMoney: Money } }[];
  transactions?: { gateway: string }[];
};

/** As Shopify keeps one: tidied, and with a region only where it has a code for it. */
function tidied(address: MailingAddress): MailingAddress {
  const provinceCode = /^[A-Z]{2,3}$/.test(address.provinceCode ?? "") ? address.provinceCode : null;
  return { ...address, provinceCode, zip: address.zip?.toUpperCase(), phone: address.phone?.replace(/[^\d+]/g, "") };
}

export function newLine(shop: ShopState, variantId: number, quantity: number): Line {
  const { product, variant } = present(shop.variants.get(variantId), "the variant");
  const variantTitle = variant.options.map(({ value }) => value).join(" / ");
  return {
    ...{
      id: shop.nextId(),
      variantId,
      sku: variant.sku,
      title: product.title,
      quantity,
      discountMinor: 0,
      taxMinor: 0,
    },
    variantTitle: variantTitle === "Default Title" ? null : variantTitle,
    unitMinor: present(toMinor(variant.price, shop.currency), "a price in the shop's currency"),
  };
}

export function sell(shop: ShopState, { lines, gateway, ...sale }: Sale, charges?: Charges): Order {
  const { taxRate = 0, taxesIncluded = false, shippingMinor = 0, discounts = {} } = charges ?? {};
  const share = discounts[sale.discountCode ?? ""] ?? 0;
  const order: Order = {
    ...sale,
    ...{ id: shop.nextId(), name: `#${shop.orderPrefix}${1001 + shop.orders.length}` },
    ...{ createdAt: shop.stamp(), updatedAt: shop.stamp(), cancelledAt: null, taxRate, taxesIncluded, shippingMinor },
    ...{ payments: [], parcels: [], refunds: [], returns: [] },
    address: sale.address && tidied(sale.address),
    discountCode: share > 0 ? sale.discountCode : null,
    lines: lines.map(({ variantId, quantity, unitMinor }) => {
      const line = newLine(shop, variantId, quantity);
      line.unitMinor = unitMinor ?? line.unitMinor;
      line.discountMinor = Math.round(line.unitMinor * quantity * share);
      line.taxMinor = taxOn({ taxRate, taxesIncluded }, line.unitMinor * quantity - line.discountMinor);
      return line;
    }),
  };
  const amountMinor = totalsOf(order).totalMinor;
  if (gateway)
    order.payments.push({ id: shop.nextId(), kind: "SALE", status: "SUCCESS", gateway, amountMinor, parentId: null });
  shop.orders.push(order);
  for (const { variantId, quantity } of lines) shop.adjustStock(variantId, -quantity);
  shop.touchOrder(order, "ORDERS_CREATE");
  return order;
}

/** All that is left to send, or so many units of each line. */
export function fulfil(shop: ShopState, order: Order, tracking: Tracking[], most = Infinity): boolean {
  const lines = order.lines
    .map((line) => ({ id: shop.nextId(), line, quantity: Math.min(unfulfilledQuantity(order, line), most) }))
    .filter(({ quantity }) => quantity > 0);
  if (lines.length === 0) return false;
  order.parcels.push({
    id: shop.nextId(),
    status: "SUCCESS",
    createdAt: shop.stamp(),
    deliveredAt: null,
    tracking,
    lines,
  });
  shop.touchOrder(order);
  return true;
}

/** The root fields that find, place, readdress and ship orders. */
export function orderFields(shop: ShopState): object {
  function visible({ scopes }: { scopes: Set<string> }): Order[] {
    const oldest = scopes.has("read_all_orders") ? 0 : shop.now().getTime() - RECENT_MS;
    return shop.orders.filter(({ createdAt }) => Date.parse(createdAt) >= oldest);
  }
  return {
    orders(page: PageArguments, caller: { scopes: Set<string> }) {
      const found = search(visible(caller), page.query, {
        updated_at: (order, term) => isInRange(order.updatedAt, term),
        email: (order, term) => isAlike(order.email, term),
        name: (order, { value }) =>
          [order.name, order.name.slice(1)].some((name) => name.toLowerCase().startsWith(value.toLowerCase())),
      });
      return connection(found, page, (order) => orderNode(shop, order));
    },
    order({ id }: { id: string }, caller: { scopes: Set<string> }) {
      const order = shop.orderOf(id);
      return order && visible(caller).includes(order) ? orderNode(shop, order) : null;
    },

    orderCreate({ order: input }: { order: OrderInput }) {
      const currency = input.presentmentCurrency ?? shop.currency;
      const lines = input.lineItems.map(({ variantId, quantity, priceSet }) => ({
        variantId: localId("ProductVariant", variantId),
        quantity,
        unitMinor: (priceSet && toMinor(priceSet.presentmentMoney.amount, currency)) ?? undefined,
      }));
      if (lines.some(({ variantId }) => !shop.variants.has(variantId))) return refusal("Line items variant not found");
      const order = sell(shop, {
        ...{ lines, currency, email: input.email ?? null, address: input.shippingAddress ?? null, discountCode: null },
        attributes: input.customAttributes ?? [],
        gateway: input.transactions?.[0]?.gateway ?? null,
      });
      return { order: orderNode(shop, order), userErrors: [] };
    },
    /** Shopify takes a new address for an order that has shipped, too. */
    orderUpdate({ input }: { input: { id: string; shippingAddress: MailingAddress } }) {
      const order = shop.orderOf(input.id);
      if (!order) return refusal("Order does not exist");
      const address = tidied({ ...order.address, ...input.shippingAddress });
      if (!address.lastName) return refusal("Enter a last name");
      if (address.countryCode === "US" && !address.provinceCode) return refusal("Select a state");
      order.address = address;
      shop.touchOrder(order);
      return { userErrors: [] };
    },
    fulfillmentCreate({
      fulfillment,
    }: {
      fulfillment: { trackingInfo?: Tracking; lineItemsByFulfillmentOrder: { fulfillmentOrderId: string }[] };
    }) {
      const id = localId("FulfillmentOrder", fulfillment.lineItemsByFulfillmentOrder[0]?.fulfillmentOrderId);
      const order = shop.orderOf(globalId("Order", id));
      const sent = order && fulfil(shop, order, fulfillment.trackingInfo ? [fulfillment.trackingInfo] : []);
      return sent ? { userErrors: [] } : refusal("The fulfillment order is not open.");
    },
  };
}
