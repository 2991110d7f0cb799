import { ok, type Result, refuse } from "@/lib/core/result";
import { listOf } from "@/lib/core/text";
import { ORDER_STATUS_LABELS, SHIPPING_STOPS, type Tracking } from "@/lib/core/vocabulary/orders";
import type { Ctx } from "@/lib/platform/context";
import { recordChange, updateLine, updateOrder, withOrder } from "./change-order";
import { type Author, linesToShip, type Order } from "./order";
import { readShippingStops } from "./queries/shipping-stops";

export type Shipment = {
  /** Every line still to be sent, unless given. A seller ships only their own. */
  lineIds?: string[];
  tracking?: Tracking;
  /** Staff's reason for shipping an order that says "Do not ship". */
  override?: string;
};

function wrongStatus({ number, status }: Order, verb: string): Result<never, "wrong_status"> {
  const label = ORDER_STATUS_LABELS[status].toLowerCase();
  return refuse("conflict", "wrong_status", `Order ${number} is ${label}, so it cannot be marked ${verb}.`);
}

export function shipOrder(ctx: Ctx, orderId: string, shipment: Shipment, by: Author): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    if (order.status !== "placed" && order.status !== "partly_shipped") return wrongStatus(order, "shipped");
    const { lineIds, tracking } = shipment;
    const waiting = linesToShip(order);
    const going = waiting.filter(
      ({ id, sellerId }) => (lineIds?.includes(id) ?? true) && (by.type !== "seller" || sellerId === by.id),
    );
    if (going.length === 0 || lineIds?.some((lineId) => !going.some(({ id }) => id === lineId)))
      return refuse(
        "conflict",
        "nothing_to_ship",
        `Those items of order ${order.number} are not waiting to be shipped.`,
      );

    const stops = (await readShippingStops(tx, [order])).get(order.id) ?? [];
    const note = stops.length > 0 && by.type === "staff" ? shipment.override?.trim() : undefined;
    if (stops.length > 0 && !note) {
      const why = listOf(stops.map((stop) => SHIPPING_STOPS[stop]));
      return refuse("conflict", "do_not_ship", `Do not ship order ${order.number}: ${why}.`);
    }

    const shippedAt = tx.now();
    for (const line of going) await updateLine(tx, line, { shippedAt, tracking });
    await updateOrder(tx, order, {
      status: going.length === waiting.length ? "shipped" : "partly_shipped",
      cancelRequestedAt: null,
      requestedAddress: null,
    });
    const lines = going.map(({ id, quantity, droppedQuantity }) => ({
      lineId: id,
      quantity: quantity - droppedQuantity,
    }));
    return ok(await recordChange(tx, order.id, "shipped", by, { lines, tracking, note }));
  });
}

export function deliverOrder(ctx: Ctx, orderId: string, by: Author): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    if (order.status !== "shipped") return wrongStatus(order, "delivered");
    await updateOrder(tx, order, { status: "delivered" });
    return ok(await recordChange(tx, order.id, "delivered", by));
  });
}
