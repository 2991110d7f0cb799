import { and, desc, eq, getTableColumns, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import { orderLines, orders } from "@/drizzle/schema/orders";
import { linesToShip, type Order } from "@/lib/commerce/orders/order";
import { completeOrders } from "@/lib/commerce/orders/queries/read-order";
import { readShippingStops } from "@/lib/commerce/orders/queries/shipping-stops";
import { netMinor } from "@/lib/commerce/sellers/ledger/earnings";
import { formatAddress } from "@/lib/core/addresses/format-address";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Result, refuse } from "@/lib/core/result";
import { OWING, orderNumberKey, type ShippingStop, unitsToShip } from "@/lib/core/vocabulary/orders";
import type { Sale } from "@/lib/core/vocabulary/sellers";
import type { Ctx } from "@/lib/platform/context";

function hasLine(ctx: Ctx, sellerId: string, condition?: SQL): SQL {
  const lines = ctx.db.select({ id: orderLines.orderId }).from(orderLines);
  return inArray(orders.id, lines.where(and(eq(orderLines.sellerId, sellerId), condition)));
}

function stillToSend(ctx: Ctx, sellerId: string): SQL {
  const unsent = sql`${orderLines.shippedQuantity} + ${orderLines.droppedQuantity} < ${orderLines.quantity}`;
  return sql`(${orders.status} <> 'cancelled' and ${hasLine(ctx, sellerId, unsent)})`;
}

/** Why the shop wants a parcel held is between it and the buyer, so every stop but payment reads alike. */
function stateOf(order: Order, sellerId: string, stops: ShippingStop[]): Sale["state"] {
  if (order.status === "cancelled") return "cancelled";
  if (!linesToShip(order).some((line) => line.sellerId === sellerId))
    return order.lines.some((line) => line.sellerId === sellerId && line.shippedAt) ? "shipped" : "cancelled";
  if (stops.length === 0) return "to_ship";
  return stops.every((stop) => stop === "unpaid") ? "unpaid" : "waiting";
}

function saleOf(order: Order, sellerId: string, stops: ShippingStop[]): Sale {
  const state = stateOf(order, sellerId, stops);
  const lines = order.lines.flatMap((line) => {
    const quantity = state === "cancelled" ? line.quantity : unitsToShip(line) || line.shippedQuantity;
    if (line.sellerId !== sellerId || quantity === 0) return [];
    const amountMinor = Math.round((netMinor(line) * quantity) / line.quantity);
    return [
      {
        lineId: line.id,
        title: line.title,
        quantity,
        amountMinor,
        shipped: line.shippedAt !== null && unitsToShip(line) === 0,
      },
    ];
  });
  const address = state === "to_ship" && order.address ? formatAddress(order.address) : null;
  return { orderId: order.id, number: order.number, state, lines, currency: order.currency, address };
}

type Selection = { only?: SQL; limit: number; offset?: number };

/** Those with something to send come first, and then the newest. */
export async function listSales(ctx: Ctx, sellerId: string, { only, limit, offset = 0 }: Selection): Promise<Sale[]> {
  const rows = await ctx.db
    .select(getTableColumns(orders))
    .from(orders)
    .where(and(hasLine(ctx, sellerId), ne(orders.status, "needs_review"), only))
    .orderBy(desc(stillToSend(ctx, sellerId)), desc(orders.placedAt), desc(orders.id))
    .limit(limit)
    .offset(offset);
  const complete = await completeOrders(ctx, rows);
  const stops = await readShippingStops(ctx, complete);
  return complete.map((order) => saleOf(order, sellerId, stops.get(order.id) ?? []));
}

/** Refuses alike an order that does not exist and one with nothing of this seller's. */
export async function readSale(
  ctx: Ctx,
  sellerId: string,
  reference: { id: string } | { number: string },
): Promise<Result<Sale, "unknown_sale">> {
  const only = "id" in reference ? eq(orders.id, reference.id) : eq(orders.numberKey, orderNumberKey(reference.number));
  const [sale] = await listSales(ctx, sellerId, { only, limit: 1 });
  return sale ? ok(sale) : refuse("not_found", "unknown_sale", t("refusal.unknown_sale"));
}

export async function hasOpenSales(ctx: Ctx, sellerId: string): Promise<boolean> {
  const unpaid = and(hasLine(ctx, sellerId), ne(orders.status, "cancelled"), inArray(orders.paymentStatus, OWING));
  return (await ctx.db.$count(orders, or(stillToSend(ctx, sellerId), unpaid))) > 0;
}
