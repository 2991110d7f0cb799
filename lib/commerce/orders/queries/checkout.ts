import { and, countDistinct, desc, eq, isNotNull, ne, sum } from "drizzle-orm";
import { orderLines, orders } from "@/drizzle/schema/orders";
import { formatAddress } from "@/lib/core/addresses/format-address";
import { LIMITS } from "@/lib/core/limits";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Address } from "@/lib/core/vocabulary/address";
import type { Quote } from "@/lib/core/vocabulary/quotes";
import { provenEmails } from "@/lib/identity/queries";
import type { Ctx } from "@/lib/platform/context";

const RECENT_ORDERS = 10;

/** The different addresses of the orders that this buyer placed, the latest first. */
export async function readPastAddresses(ctx: Ctx, buyerId: string): Promise<Address[]> {
  const rows = await ctx.db
    .select({ address: orders.address })
    .from(orders)
    .where(and(eq(orders.buyerId, buyerId), isNotNull(orders.address)))
    .orderBy(desc(orders.placedAt))
    .limit(RECENT_ORDERS);
  const all = rows.flatMap(({ address }) => address ?? []);
  return all.filter((address, at) => at === all.findIndex((each) => formatAddress(each) === formatAddress(address)));
}

/** Whether this order would take a buyer who has not proven its email past the caps on unpaid orders and units. */
export async function needsReview(ctx: Ctx, actor: Actor, { lines, address }: Quote): Promise<boolean> {
  if (ctx.env.RATE_LIMITS === "off" || (await provenEmails(ctx, actor)).includes(address.email)) return false;
  const [unpaid] = await ctx.db
    .select({ orders: countDistinct(orders.id), units: sum(orderLines.quantity) })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(and(eq(orders.buyerId, actor.buyerId), eq(orders.paymentStatus, "unpaid"), ne(orders.status, "cancelled")));
  const units = lines.reduce((total, { quantity }) => total + quantity, Number(unpaid?.units ?? 0));
  return (unpaid?.orders ?? 0) >= LIMITS.unpaidOrdersPerUnverifiedBuyer || units > LIMITS.unpaidUnitsPerUnverifiedBuyer;
}
