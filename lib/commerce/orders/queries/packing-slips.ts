import { inArray } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import { nextParcelOf, type Packed, parcelsOf, toCollectMinor } from "@/lib/commerce/orders/parcels";
import { paidTowardsMinor } from "@/lib/commerce/orders/refunds/amounts";
import { formatMoney } from "@/lib/core/money";
import { isOwing, type OrderStatus, SHIPPING_STOPS } from "@/lib/core/vocabulary/orders";
import type { PackingSlip } from "@/lib/core/vocabulary/packing-slip";
import type { Ctx } from "@/lib/platform/context";
import { completeOrders } from "./read-order";
import { readShippingStops } from "./shipping-stops";

const NOT_TO_SEND: Partial<Record<OrderStatus, string>> = {
  cancelled: "it has been cancelled",
  needs_review: "it has not been accepted",
};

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
    const { id: orderId, number, address, shippingMethod } = order;
    const toCollect = (packed: Packed): string | null => {
      const amountMinor = toCollectMinor(order, packed, paidTowardsMinor(order));
      return order.paymentMethod === "on_delivery" && isOwing(order) && amountMinor > 0
        ? formatMoney(amountMinor, order.currency)
        : null;
    };
    const [sent, next] = [parcelsOf(order), nextParcelOf(order)];
    const all = next ? [...sent, next] : sent;
    const printed = parcel === undefined ? (next ? [next] : sent) : all.filter((each) => each.number === parcel);
    const stopped = stops.get(orderId)?.map((stop) => SHIPPING_STOPS[stop]) ?? [NOT_TO_SEND[order.status] ?? []].flat();
    return printed.map((packed) => ({
      ...{ orderId, number, address, shippingMethod },
      parcel: all.length > 1 ? packed.number : null,
      placedAt: order.placedAt.toISOString(),
      lines: packed.contents.map(({ line: { id, sku, title }, quantity }) => ({ id, sku, title, quantity })),
      due: toCollect(packed),
      doNotShip: stopped,
    }));
  });
}
