import { sql } from "drizzle-orm";
import { orderLines, orderNumbers, orders } from "@/drizzle/schema/orders";
import { takeStock } from "@/lib/commerce/catalog/stock";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import type { Quote } from "@/lib/core/vocabulary/quotes";
import type { Ctx, Tx } from "@/lib/platform/context";
import { recordChange, updateLine, updateOrder, withOrder } from "./change-order";
import type { Author, BuyerAuthor, Order } from "./order";

export type NewOrder = { buyerId: string; quote: Quote; needsReview: boolean };

function opensPayment({ paymentMethod, totalMinor }: Pick<Order, "paymentMethod" | "totalMinor">): boolean {
  return paymentMethod === "online" && totalMinor > 0;
}

/** An order that needs review takes no stock until it is accepted, so strangers cannot empty the shelves. */
export async function placeOrder(
  tx: Tx,
  { buyerId, quote, needsReview }: NewOrder,
  by: BuyerAuthor,
): Promise<Result<Order>> {
  const { lines, ...terms } = quote;
  if (!needsReview) {
    const taken = await takeStock(tx, lines);
    if (!taken.ok) return taken;
  }
  const [id, now] = [tx.newId("ord"), tx.now()];
  const [next] = await tx.db.execute<{ number: string }>(sql`select nextval(${orderNumbers.seqName})::text as number`);
  const { number } = present(next, "an order number");
  await tx.db.insert(orders).values({
    ...terms,
    id,
    number,
    numberKey: number,
    source: "own",
    buyerId,
    conversationId: by.conversationId,
    actionId: by.actionId,
    email: quote.address.email,
    status: needsReview ? "needs_review" : "placed",
    statusAt: now,
    paymentStatus: quote.totalMinor === 0 ? "paid" : "unpaid",
    paymentStatusAt: now,
    paymentOpen: !needsReview && opensPayment(quote),
    placedAt: now,
    updatedAt: now,
  });
  await tx.db.insert(orderLines).values(
    lines.map((line, position) => ({
      ...line,
      id: tx.newId("line"),
      orderId: id,
      position,
      takenQuantity: needsReview ? 0 : line.quantity,
    })),
  );
  return ok(await recordChange(tx, id, "placed", by, { amountMinor: quote.totalMinor }));
}

export function acceptOrder(ctx: Ctx, orderId: string, by: Author): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    if (order.status !== "needs_review")
      return refuse("conflict", "order_not_in_review", `Order ${order.number} is not waiting to be accepted.`);
    const taken = await takeStock(
      tx,
      order.lines.flatMap(({ variantId, quantity }) => (variantId ? [{ variantId, quantity }] : [])),
    );
    if (!taken.ok) return taken;
    for (const line of order.lines) await updateLine(tx, line, { takenQuantity: line.quantity });
    await updateOrder(tx, order, {
      status: "placed",
      paymentOpen: order.paymentStatus === "unpaid" && opensPayment(order),
    });
    return ok(await recordChange(tx, order.id, "accepted", by));
  });
}
