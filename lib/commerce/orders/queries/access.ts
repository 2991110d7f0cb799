import { and, desc, eq, getTableColumns, inArray, or, type SQL, sql } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import type { Order } from "@/lib/commerce/orders/order";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import { sourcesThatCan } from "@/lib/core/vocabulary/stores";
import { provenEmails } from "@/lib/identity/queries";
import type { Ctx } from "@/lib/platform/context";
import { completeOrders } from "./read-order";

export type OrderReference = { number: string } | { id: string };

/** The one rule of access: an order that the buyer placed, or whose email they have proven for this session. */
async function openTo(ctx: Ctx, actor: Actor): Promise<SQL | undefined> {
  return or(eq(orders.buyerId, actor.buyerId), inArray(orders.email, await provenEmails(ctx, actor)));
}

/** A connected store may put letters around a number, as in "EU1001", and buyers leave them out. */
export function numbered(number: string): SQL {
  const [key, digits] = [orderNumberKey(number), sql`substring(${orders.number} from '([0-9]+)[^0-9]*$')`];
  return sql`(${orders.numberKey} = ${key} or ${orders.remoteId} is not null and ${key} in (${digits}, ltrim(${digits}, '0')))`;
}

function named(reference: OrderReference): SQL {
  return "id" in reference ? eq(orders.id, reference.id) : numbered(reference.number);
}

/**
 * A buyer's buttons name an order by its number. So where another system has reported the very number of an order
 * that was placed here, the reported one is shown with a "#" before it.
 */
const SHOWN_NUMBER = sql<string>`case when orders.source not in ${sourcesThatCan("checkout")} and exists (
    select from orders twin where twin.number_key = orders.number_key and twin.number = orders.number
      and twin.id <> orders.id)
  then '#' || orders.number else orders.number end`;

/** The newest first. Of two that a number could mean, the one that is spelt exactly so comes first. */
export async function readOwnOrders(ctx: Ctx, actor: Actor, limit: number, only?: OrderReference): Promise<Order[]> {
  const exactFirst = only && "number" in only ? [desc(sql`${SHOWN_NUMBER} = ${only.number}`)] : [];
  const rows = await ctx.db
    .select({ ...getTableColumns(orders), number: SHOWN_NUMBER })
    .from(orders)
    .where(and(only && named(only), await openTo(ctx, actor)))
    .orderBy(...exactFirst, desc(orders.placedAt), desc(orders.id))
    .limit(limit);
  return completeOrders(ctx, rows);
}

/** Null alike for an order that does not exist and for somebody else's. */
export async function readOwnOrder(ctx: Ctx, actor: Actor, reference: OrderReference): Promise<Order | null> {
  const [order] = await readOwnOrders(ctx, actor, 1, reference);
  return order ?? null;
}
