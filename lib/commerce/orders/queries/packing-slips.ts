import { inArray } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import { linesToShip } from "@/lib/commerce/orders/order";
import { formatMoney } from "@/lib/core/money";
import { type OrderStatus, SHIPPING_STOPS } from "@/lib/core/vocabulary/orders";
import type { PackingSlip } from "@/lib/core/vocabulary/packing-slip";
import type { Ctx } from "@/lib/platform/context";
import { completeOrders } from "./read-order";
import { readShippingStops } from "./shipping-stops";

const NOT_TO_SEND: Partial<Record<OrderStatus, string>> = {
  cancelled: "it has been cancelled",
  needs_review: "it has not been accepted",
};

/** The newest first, as in the list from which they were picked. */
export async function readPackingSlips(ctx: Ctx, orderIds: string[]): Promise<PackingSlip[]> {
  const rows = await ctx.db
    .select()
    .from(orders)
    .where(inArray(orders.id, orderIds))
    .orderBy(orders.placedAt, orders.id);
  const found = await completeOrders(ctx, rows.toReversed());
  const stops = await readShippingStops(ctx, found);
  return found.map((order) => {
    const { id: orderId, number, address, shippingMethod } = order;
    const collects = order.paymentMethod === "on_delivery" && order.paymentStatus === "unpaid";
    return {
      ...{ orderId, number, address, shippingMethod },
      placedAt: order.placedAt.toISOString(),
      lines: (order.status === "partly_shipped" ? linesToShip(order) : order.lines)
        .map(({ id, sku, title, quantity, droppedQuantity }) => ({
          id,
          sku,
          title,
          quantity: quantity - droppedQuantity,
        }))
        .filter(({ quantity }) => quantity > 0),
      due: collects ? formatMoney(order.totalMinor, order.currency) : null,
      doNotShip: stops.get(orderId)?.map((stop) => SHIPPING_STOPS[stop]) ?? [NOT_TO_SEND[order.status] ?? []].flat(),
    };
  });
}
