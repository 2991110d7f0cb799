import type { QueryOf } from "@/lib/core/contracts/contract";
import type { exportOrdersContract } from "@/lib/core/contracts/orders";
import { LIMITS } from "@/lib/core/limits";
import { toDecimal } from "@/lib/core/money";
import { swapsOf } from "@/lib/core/vocabulary/order-view";
import { ORDER_STATUS_LABELS, PAYMENT_METHOD_LABELS, PAYMENT_STATUS_LABELS } from "@/lib/core/vocabulary/orders";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { type CsvRow, csvDownload } from "@/lib/platform/csv";
import { transact } from "@/lib/platform/db/transact";
import { type Order, standingExchanges } from "./order";
import { findOrders } from "./queries/list-orders";
import { viewExchange } from "./queries/order-view";

type Filters = QueryOf<typeof exportOrdersContract>;
type Cell = (order: Order) => CsvRow[number];

function amount(field: keyof Order & `${string}Minor`): Cell {
  return (order) => toDecimal(order[field], order.currency);
}

const COLUMNS: Record<string, Cell> = {
  Number: ({ number }) => number,
  "Placed at (UTC)": ({ placedAt }) => placedAt.toISOString().slice(0, 19).replace("T", " "),
  Status: ({ status }) => ORDER_STATUS_LABELS[status],
  Payment: ({ paymentStatus }) => PAYMENT_STATUS_LABELS[paymentStatus],
  "Payment method": ({ paymentMethod }) => paymentMethod && PAYMENT_METHOD_LABELS[paymentMethod],
  Source: ({ source }) => source,
  Items: ({ lines }) =>
    lines.map(({ quantity, title, sku }) => `${quantity} × ${title}${sku && ` [${sku}]`}`).join("; "),
  Currency: ({ currency }) => currency,
  Subtotal: amount("subtotalMinor"),
  "Discount code": ({ discountCode }) => discountCode,
  Discount: amount("discountMinor"),
  "Shipping method": ({ shippingMethod }) => shippingMethod,
  Shipping: amount("shippingMinor"),
  Tax: amount("taxMinor"),
  "Tax included": ({ taxIncluded }) => (taxIncluded ? "yes" : "no"),
  Total: amount("totalMinor"),
  Paid: amount("paidMinor"),
  Refunded: amount("refundedMinor"),
  Name: ({ address }) => address?.name,
  Email: ({ email }) => email,
  Phone: ({ address }) => address?.phone,
  Address: ({ address }) => address?.line1,
  "Address 2": ({ address }) => address?.line2,
  City: ({ address }) => address?.city,
  Region: ({ address }) => address?.region,
  Postcode: ({ address }) => address?.postalCode,
  Country: ({ address }) => address?.country,
  Tracking: ({ lines }) => [...new Set(lines.flatMap(({ tracking }) => tracking?.number ?? []))].join("; "),
  Exchanges: (order) =>
    standingExchanges(order)
      .flatMap((exchange) => swapsOf(viewExchange(order, exchange)))
      .join("; "),
  "Exchange difference": amount("exchangeMinor"),
};

async function* rowsOf(app: Ctx, filters: Filters): AsyncGenerator<CsvRow[]> {
  let cursor: string | undefined;
  do {
    const { items, next } = await findOrders(app, { ...filters, cursor, limit: LIMITS.pageItems });
    yield items.map((order) => Object.values(COLUMNS).map((cell) => cell(order)));
    cursor = next ?? undefined;
  } while (cursor);
}

/** The search words stay out of the audit log: they are often a buyer's name. */
export async function exportOrders(app: Ctx, staff: Staff, filters: Filters): Promise<Response> {
  await transact(app, (tx) => audit(tx, staff, "order.export", filters.view, { searched: Boolean(filters.q) }));
  return csvDownload(`orders-${app.now().toISOString().slice(0, 10)}.csv`, Object.keys(COLUMNS), rowsOf(app, filters));
}
