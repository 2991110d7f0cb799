import { and, eq, inArray } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { type Order, openStoreChanges } from "@/lib/commerce/orders/order";
import { canMove } from "@/lib/core/vocabulary/order-status";
import { isOwing, type ShippingStop, shippingStopSchema } from "@/lib/core/vocabulary/orders";
import type { Ctx } from "@/lib/platform/context";
import { pausedSubjects } from "@/lib/support/queries";

/** Why each of these orders says "Do not ship", by its id. One with nothing left to send has no entry. */
export async function readShippingStops(ctx: Ctx, orders: Order[]): Promise<Map<string, ShippingStop[]>> {
  const open = orders.filter((order) => canMove(order, "ship"));
  const conversationIds = open.flatMap(({ conversationId }) => conversationId ?? []);
  const [paused, held] = await Promise.all([
    pausedSubjects(
      ctx,
      open.map(({ id }) => ({ type: "order", id })),
    ),
    ctx.db
      .select({ id: conversations.id })
      .from(conversations)
      .where(and(inArray(conversations.id, conversationIds), eq(conversations.held, true))),
  ]);
  return new Map(
    open.map((order) => {
      const applies: Record<ShippingStop, boolean> = {
        refund: order.refunds.some(
          ({ status, cause }) => cause !== "difference" && (status === "requested" || status === "approved"),
        ),
        change_requested:
          order.cancelRequestedAt !== null || order.requestedAddress !== null || openStoreChanges(order).length > 0,
        paused: paused.some(({ id }) => id === order.id),
        hold: held.some(({ id }) => id === order.conversationId),
        unpaid: isOwing(order) && order.paymentMethod !== null && order.paymentMethod !== "on_delivery",
      };
      return [order.id, shippingStopSchema.options.filter((stop) => applies[stop])];
    }),
  );
}
