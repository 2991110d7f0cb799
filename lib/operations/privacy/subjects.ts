import { and, eq, inArray, isNull, or, sql } from "drizzle-orm";
import { buyerContacts, buyers } from "@/drizzle/schema/identity";
import { conversations } from "@/drizzle/schema/journal";
import { erasures, legalHolds } from "@/drizzle/schema/operations";
import { orders } from "@/drizzle/schema/orders";
import { adoptOrders } from "@/lib/commerce/orders/personal-data";
import type { DataSubjectView } from "@/lib/core/contracts/privacy";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import { buyersWithEmail, readBuyers, searchKeyOf } from "@/lib/identity/queries";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { underLegalHold, unsettledOrders } from "./obstacles";

export const NO_SUCH_BUYER = refuse("not_found", "buyer_not_found", "There is no such buyer.");

async function describeSubjects(ctx: Ctx, buyerIds: string[]): Promise<DataSubjectView[]> {
  const id = sql`${buyers.id}`;
  const rows = await ctx.db
    .select({
      buyer: buyers,
      hold: legalHolds,
      erasure: erasures,
      conversations: sql<number>`(select count(*)::int from ${conversations} c where c.buyer_id = ${id})`,
      orders: sql<number>`(select count(*)::int from ${orders} o where o.buyer_id = ${id})`,
      held: underLegalHold(id),
      unsettledOrders: unsettledOrders(id),
    })
    .from(buyers)
    .leftJoin(legalHolds, eq(legalHolds.buyerId, buyers.id))
    .leftJoin(erasures, eq(erasures.buyerId, buyers.id))
    .where(inArray(buyers.id, buyerIds))
    .orderBy(buyers.createdAt)
    .limit(LIMITS.pageItems);
  const contacts = await readBuyers(ctx, buyerIds);
  return rows.map(({ buyer, hold, erasure, ...counts }) => ({
    buyerId: buyer.id,
    name: contacts.get(buyer.id)?.name ?? null,
    email: contacts.get(buyer.id)?.email ?? null,
    since: buyer.createdAt.toISOString(),
    legalHold: hold && { reason: hold.reason, placedBy: hold.placedBy, placedAt: hold.placedAt.toISOString() },
    erasure: !erasure ? "none" : erasure.completedAt ? "done" : "waiting",
    ...counts,
  }));
}

export async function readSubject(ctx: Ctx, buyerId: string): Promise<Result<DataSubjectView>> {
  const [subject] = await describeSubjects(ctx, [buyerId]);
  return subject ? ok(subject) : NO_SUCH_BUYER;
}

/** One person is often several buyers: one for each browser and channel. */
export async function findSubjects(ctx: Ctx, query: string): Promise<DataSubjectView[]> {
  if (query.includes("@")) await transact(ctx, (tx) => adoptOrders(tx, query));
  const digits = /^[\d\s()+.-]{7,}$/.test(query) ? searchKeyOf("phone", query) : null;
  const byPhone = digits ? and(eq(buyerContacts.kind, "phone"), eq(buyerContacts.searchKey, digits)) : sql`false`;
  const rows = await ctx.db
    .select({ id: orders.buyerId })
    .from(orders)
    .where(or(eq(orders.numberKey, orderNumberKey(query)), eq(orders.email, query.toLowerCase())))
    .union(ctx.db.select({ id: conversations.buyerId }).from(conversations).where(eq(conversations.id, query)))
    .union(ctx.db.select({ id: buyerContacts.buyerId }).from(buyerContacts).where(byPhone));
  return describeSubjects(ctx, [query, ...rows.flatMap(({ id }) => id ?? []), ...(await buyersWithEmail(ctx, query))]);
}

export async function listOpenDuties(ctx: Ctx): Promise<DataSubjectView[]> {
  const rows = await ctx.db
    .select({ id: legalHolds.buyerId })
    .from(legalHolds)
    .union(ctx.db.select({ id: erasures.buyerId }).from(erasures).where(isNull(erasures.completedAt)));
  return describeSubjects(
    ctx,
    rows.map(({ id }) => id),
  );
}
