import { sum } from "@/lib/commerce/quotes/shares";
import { LIMITS } from "@/lib/core/limits";
import { truncate } from "@/lib/core/text";
import type { Address } from "@/lib/core/vocabulary/address";
import { variantTitle } from "@/lib/core/vocabulary/catalog";
import type { StoreAmounts } from "@/lib/core/vocabulary/store-changes";
import type { RemoteLine, RemoteOrder } from "@/lib/stores/connected/remote";
import type { Api } from "./api";
import { minorOf } from "./fields";
import { type Line, metaOf, type OrderRecord } from "./order-record";
import { refundsOf, unitsRefunded } from "./refunds";
import { shipmentOf } from "./shipment";

/** Where a parcel would go: WooCommerce leaves the shipping address empty when there is only one. */
export function destinationOf(order: OrderRecord): OrderRecord["shipping"] {
  return order.shipping.address_1 ? order.shipping : order.billing;
}

function addressOf(order: OrderRecord): Address | null {
  const place = destinationOf(order);
  if (!place.address_1) return null;
  const phone = place.phone || order.billing.phone;
  // We have no field for a company. Here the buyer sees it, and it survives a change to the rest.
  const line2 = truncate([place.company, place.address_2].filter(Boolean).join(", "), LIMITS.formFieldCharacters);
  return {
    name: truncate(`${place.first_name} ${place.last_name}`.trim(), LIMITS.formFieldCharacters),
    email: order.billing.email,
    ...(phone && { phone }),
    line1: place.address_1,
    ...(line2 && { line2 }),
    city: place.city,
    region: place.state,
    postalCode: place.postcode,
    country: place.country,
  };
}

/** WooCommerce keeps every amount without its tax, even where the buyer saw prices with it. */
export function asShown(order: OrderRecord, amount: string, tax: string): number {
  return minorOf(order.currency, amount, order.prices_include_tax ? tax : "0");
}

/** So that the amounts add up, a fee is counted with shipping, and a negative one as a discount. */
export function amountsOf(order: OrderRecord): StoreAmounts {
  const fees = order.fee_lines.map(({ total, total_tax }) => asShown(order, total, total_tax));
  return {
    discountMinor: asShown(order, order.discount_total, order.discount_tax) - sum(fees.filter((fee) => fee < 0)),
    shippingMinor: asShown(order, order.shipping_total, order.shipping_tax) + sum(fees.filter((fee) => fee > 0)),
    taxMinor: minorOf(order.currency, order.total_tax),
    totalMinor: minorOf(order.currency, order.total),
  };
}

/** WooCommerce records that an order was paid, and not how much. Cash on delivery is paid when it is completed. */
export function isPaid(order: OrderRecord): boolean {
  return (order.payment_method === "cod" ? order.date_completed_gmt : order.date_paid_gmt) !== null;
}

/** A line keeps the name that it was sold under, with some of its options after a dash, and all of them in its meta. */
function titleOf({ name, parent_name, meta_data }: Line): string {
  const options = meta_data.filter(({ key }) => !key.startsWith("_")).map(({ display_value }) => display_value);
  const ending = ` - ${options.join(", ")}`;
  const title = name.endsWith(ending) ? name.slice(0, -ending.length) : parent_name;
  return title ? truncate(variantTitle(title, options), LIMITS.productNameCharacters) : name;
}

function linesOf(order: OrderRecord): RemoteLine[] {
  const shipment = shipmentOf(order);
  const beforeShipping = refundsOf(order).filter(({ at }) => shipment && at < shipment.shippedAt);
  return order.line_items
    .filter(({ quantity }) => quantity > 0)
    .map((line) => {
      const shipped = line.quantity - unitsRefunded(beforeShipping, line.id);
      return {
        id: String(line.id),
        variantId: line.sku === null || line.product_id === 0 ? null : String(line.variation_id || line.product_id),
        sku: truncate(line.sku ?? "", LIMITS.productNameCharacters),
        title: titleOf(line) || `#${line.id}`,
        quantity: line.quantity,
        unitMinor: Math.round(asShown(order, line.subtotal, line.subtotal_tax) / line.quantity),
        totalMinor: minorOf(order.currency, line.total, line.total_tax),
        shipments: shipment && shipped > 0 ? [{ ...shipment, quantity: shipped }] : [],
      };
    });
}

function statusOf(order: OrderRecord): RemoteOrder["status"] {
  if (!shipmentOf(order)) return order.status === "cancelled" || order.status === "refunded" ? "cancelled" : "placed";
  if (order.status === "partial-shipped") return "partly_shipped";
  return order.status === "delivered" ? "delivered" : "shipped";
}

export function toOrder(api: Api, order: OrderRecord): RemoteOrder {
  const amounts = amountsOf(order);
  const tag = metaOf(order, "_wc_order_attribution_utm_content");
  const ours = metaOf(order, "_wc_order_attribution_utm_source") === "throughline";
  return {
    ...amounts,
    id: String(order.id),
    number: order.number.replace(/^#/, ""),
    email: order.billing.email || null,
    address: addressOf(order),
    status: statusOf(order),
    placedAt: order.date_created_gmt,
    changedAt: order.date_modified_gmt ?? order.date_created_gmt,
    currency: order.currency,
    taxIncluded: order.prices_include_tax,
    discountCode: order.coupon_lines[0]?.code || null,
    shippingMethod: order.shipping_lines[0]?.method_title || null,
    lines: linesOf(order),
    paidMinor: isPaid(order) ? amounts.totalMinor : 0,
    refunds: isPaid(order) ? refundsOf(order) : [],
    payUrl: order.needs_payment ? order.payment_url : null,
    // Where orders have tables of their own, WooCommerce redirects this to their page.
    adminUrl: api.urlOf("wp-admin/post.php", { post: order.id, action: "edit" }).href,
    // The order is made before its payment is tried, and is no sale until that has worked.
    tag: ours && typeof tag === "string" && !["pending", "failed"].includes(order.status) ? tag : null,
  };
}
