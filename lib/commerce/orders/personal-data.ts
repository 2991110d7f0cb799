import { eq, inArray, sql } from "drizzle-orm";
import { orderEvents, orderLines, orders, refunds } from "@/drizzle/schema/orders";
import type { Tx } from "@/lib/platform/context";
import type { PersonalData } from "@/lib/platform/personal-data";
import { completeOrders, readTimeline } from "./queries/read-order";

/** Keeps numbers, items and amounts, which the accounts need. */
export async function eraseOrders(tx: Tx, orderIds: string[]): Promise<void> {
  await tx.db
    .update(orders)
    .set({ email: null, address: null, requestedAddress: null, paymentUrl: null })
    .where(inArray(orders.id, orderIds));
  await tx.db.update(orderLines).set({ tracking: null }).where(inArray(orderLines.orderId, orderIds));
  await tx.db.update(refunds).set({ reason: "", note: null }).where(inArray(refunds.orderId, orderIds));
  await tx.db
    .update(orderEvents)
    .set({ detail: sql`${orderEvents.detail} - 'note' - 'previousAddress' - 'tracking'` })
    .where(inArray(orderEvents.orderId, orderIds));
}

export const orderPersonalData: PersonalData = {
  name: "orders",
  async export(ctx, { buyerId }) {
    const rows = await ctx.db.select().from(orders).where(eq(orders.buyerId, buyerId)).orderBy(orders.placedAt);
    const complete = await completeOrders(ctx, rows);
    return Promise.all(complete.map(async (order) => ({ ...order, timeline: await readTimeline(ctx, order.id) })));
  },
  async eraseBuyer(tx, buyerId) {
    const rows = await tx.db.select({ id: orders.id }).from(orders).where(eq(orders.buyerId, buyerId));
    await eraseOrders(
      tx,
      rows.map(({ id }) => id),
    );
  },
};
