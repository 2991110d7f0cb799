import { eq, inArray } from "drizzle-orm";
import { exchanges, orders } from "@/drizzle/schema/orders";
import { toCollectForMinor, whyNotShip } from "@/lib/commerce/orders/exchanges/move-exchange";
import type { Order } from "@/lib/commerce/orders/order";
import { nextParcelOf, parcelsOf, toCollectMinor } from "@/lib/commerce/orders/parcels";
import { paidTowardsMinor } from "@/lib/commerce/orders/refunds/amounts";
import { formatMoney } from "@/lib/core/money";
import { type OrderStatus, SHIPPING_STOPS } from "@/lib/core/vocabulary/orders";
import type { PackingSlip } from "@/lib/core/vocabulary/packing-slip";
import type { Ctx } from "@/lib/platform/context";
import { completeOrders, readOrder } from "./read-order";
import { readShippingStops } from "./shipping-stops";

const NOT_TO_SEND: Partial<Record<OrderStatus, string>> = {
  cancelled: "it has been cancelled",
  needs_review: "it has not been accepted",
};

function headingOf(order: Order): Pick<PackingSlip, "orderId" | "number" | "address" | "shippingMethod" | "placedAt"> {
  const { id: orderId, number, address, shippingMethod } = order;
  return { orderId, number, address, shippingMethod, placedAt: order.placedAt.toISOString() };
}

function dueInWords({ currency }: Order, amountMinor: number): string | null {
  return amountMinor > 0 ? formatMoney(amountMinor, currency) : null;
}

/**
 * A slip for what each order still has to send, or once it has gone for each of its parcels, or for the one `parcel`.
 * The newest order comes first, as in the list from which they were picked.
 */
export async function readPackingSlips(ctx: Ctx, orderIds: string[], parcel?: number): Promise<PackingSlip[]> {
  const rows = await ctx.db
    .select()
    .from(orders)
    .where(inArray(orders.id, orderIds))
    .orderBy(orders.placedAt, orders.id);
  const found = await completeOrders(ctx, rows.toReversed());
  const stops = await readShippingStops(ctx, found);
  return found.flatMap((order) => {
    const [sent, next] = [parcelsOf(order), nextParcelOf(order)];
    const all = next ? [...sent, next] : sent;
    const printed = parcel === undefined ? (next ? [next] : sent) : all.filter((each) => each.number === parcel);
    const stopped =
      stops.get(order.id)?.map((stop) => SHIPPING_STOPS[stop]) ?? [NOT_TO_SEND[order.status] ?? []].flat();
    return printed.map((packed) => ({
      ...headingOf(order),
      parcel: all.length > 1 ? packed.number : null,
      lines: packed.contents.map(({ line: { id, sku, title }, quantity }) => ({ id, sku, title, quantity })),
      due: dueInWords(order, toCollectMinor(order, packed, paidTowardsMinor(order))),
      doNotShip: stopped,
    }));
  });
}

export async function readReplacementSlips(ctx: Ctx, exchangeId: string): Promise<PackingSlip[]> {
  const [exchange] = await ctx.db.select().from(exchanges).where(eq(exchanges.id, exchangeId));
  const order = exchange && (await readOrder(ctx, exchange.orderId));
  if (!exchange || !order || exchange.status === "requested" || exchange.status === "rejected") return [];
  const stop = exchange.status === "shipped" ? null : whyNotShip(order, exchange);
  return [
    {
      ...headingOf(order),
      parcel: "replacement",
      lines: exchange.lines.map(({ lineId: id, sku, title, quantity }) => ({ id, sku, title, quantity })),
      due: dueInWords(order, toCollectForMinor(order, exchange)),
      doNotShip: stop ? [stop.message] : [],
    },
  ];
}
