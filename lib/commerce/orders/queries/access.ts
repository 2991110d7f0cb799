import { and, desc, eq, inArray, or, type SQL } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import type { Order } from "@/lib/commerce/orders/order";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import { provenEmails } from "@/lib/identity/queries";
import type { Ctx } from "@/lib/platform/context";
import { completeOrders } from "./read-order";

export type OrderReference = { number: string } | { id: string };

/** The one rule of access: an order that the buyer placed, or whose email they have proven for this session. */
async function openTo(ctx: Ctx, actor: Actor): Promise<SQL | undefined> {
  return or(eq(orders.buyerId, actor.buyerId), inArray(orders.email, await provenEmails(ctx, actor)));
}

function named(reference: OrderReference): SQL {
  return "id" in reference ? eq(orders.id, reference.id) : eq(orders.numberKey, orderNumberKey(reference.number));
}

/** The newest first. */
export async function readOwnOrders(ctx: Ctx, actor: Actor, limit: number, only?: OrderReference): Promise<Order[]> {
  const rows = await ctx.db
    .select()
    .from(orders)
    .where(and(only && named(only), await openTo(ctx, actor)))
    .orderBy(desc(orders.placedAt), desc(orders.id))
    .limit(limit);
  return completeOrders(ctx, rows);
}

/** Null alike for an order that does not exist and for somebody else's. */
export async function readOwnOrder(ctx: Ctx, actor: Actor, reference: OrderReference): Promise<Order | null> {
  const [order] = await readOwnOrders(ctx, actor, 1, reference);
  return order ?? null;
}
