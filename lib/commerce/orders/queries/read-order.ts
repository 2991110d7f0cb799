import { eq, inArray } from "drizzle-orm";
import { exchanges, orderEvents, orderLines, orders, payments, refunds, storeChanges } from "@/drizzle/schema/orders";
import { NO_SUCH_ORDER, type Order, type OrderRow } from "@/lib/commerce/orders/order";
import type { Result } from "@/lib/core/result";
import { isUnshipped } from "@/lib/core/vocabulary/order-view";
import type { Ctx } from "@/lib/platform/context";

export type Payment = typeof payments.$inferSelect;
export type TimelineEntry = typeof orderEvents.$inferSelect;

/** Adds each order's lines, refunds, exchanges and store changes, in four queries at most however many there are. */
export async function completeOrders(ctx: Ctx, rows: OrderRow[]): Promise<Order[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const [allLines, allRefunds, allExchanges, allChanges] = await Promise.all([
    ctx.db.select().from(orderLines).where(inArray(orderLines.orderId, ids)).orderBy(orderLines.position),
    ctx.db.select().from(refunds).where(inArray(refunds.orderId, ids)).orderBy(refunds.requestedAt, refunds.id),
    rows.every(isUnshipped)
      ? []
      : ctx.db
          .select()
          .from(exchanges)
          .where(inArray(exchanges.orderId, ids))
          .orderBy(exchanges.requestedAt, exchanges.id),
    rows.some(({ remoteChangedAt }) => remoteChangedAt !== null)
      ? ctx.db
          .select()
          .from(storeChanges)
          .where(inArray(storeChanges.orderId, ids))
          .orderBy(storeChanges.requestedAt, storeChanges.id)
      : [],
  ]);
  return rows.map((row) => ({
    ...row,
    lines: allLines.filter(({ orderId }) => orderId === row.id),
    refunds: allRefunds.filter(({ orderId }) => orderId === row.id),
    exchanges: allExchanges.filter(({ orderId }) => orderId === row.id),
    storeChanges: allChanges.filter(({ orderId }) => orderId === row.id),
  }));
}

/** Checks nobody's right to it: for a buyer, use `access.ts`. */
export async function readOrder(ctx: Ctx, id: string): Promise<Order | null> {
  const [order] = await completeOrders(ctx, await ctx.db.select().from(orders).where(eq(orders.id, id)));
  return order ?? null;
}

/** For staff: answers with what `read` makes of the order, if there is one. */
export async function fromOrder<T>(
  ctx: Ctx,
  id: string,
  read: (order: Order) => Promise<Result<T>>,
): Promise<Result<T>> {
  const order = await readOrder(ctx, id);
  return order ? read(order) : NO_SUCH_ORDER;
}

export function readPayments(ctx: Ctx, orderId: string): Promise<Payment[]> {
  return ctx.db.select().from(payments).where(eq(payments.orderId, orderId)).orderBy(payments.at, payments.id);
}

/** The oldest entry first. */
export function readTimeline(ctx: Ctx, orderId: string): Promise<TimelineEntry[]> {
  return ctx.db.select().from(orderEvents).where(eq(orderEvents.orderId, orderId)).orderBy(orderEvents.id);
}
