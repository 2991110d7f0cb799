import { and, desc, eq, sql } from "drizzle-orm";
import { orderLines, orders, refunds } from "@/drizzle/schema/orders";
import { payouts, sellerLedger } from "@/drizzle/schema/sellers";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import type { Page } from "@/lib/core/contracts/contract";
import type { Balance, LedgerEntry } from "@/lib/core/vocabulary/sellers";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";

/**
 * One for each currency in which something is unsettled, the oldest first. What an order earns is held while the seller
 * has items of it to send, or a refund is undecided.
 */
export async function readBalances(ctx: Ctx, sellerId: string): Promise<Balance[]> {
  // One statement, so that the three sums are of one moment.
  const rows = await ctx.db.execute<Record<"currency" | "total" | "held" | "requested", string>>(sql`
    select e.currency, sum(e.amount_minor) as total,
      coalesce(sum(e.amount_minor) filter (where e.order_id in (
        select l.order_id from ${orderLines} l
        where l.seller_id = ${sellerId} and l.shipped_quantity + l.dropped_quantity < l.quantity
        union select r.order_id from ${refunds} r where r.status = 'requested' and r.cause <> 'difference')), 0) as held,
      (select coalesce(sum(p.amount_minor), 0) from ${payouts} p
        where p.seller_id = ${sellerId} and p.status = 'requested' and p.currency = e.currency) as requested
    from ${sellerLedger} e where e.seller_id = ${sellerId} group by e.currency order by min(e.id)`);
  return rows
    .map(({ currency, total, held, requested }) => ({
      availableMinor: Number(total) - Number(held),
      heldMinor: Number(held),
      requestedMinor: Number(requested),
      currency,
    }))
    .filter(({ availableMinor, heldMinor, requestedMinor }) => availableMinor || heldMinor || requestedMinor);
}

/** The balance that the next payout comes from: the shop's currency, once what is due in an earlier one has been asked for. */
export async function readBalance(ctx: Ctx, sellerId: string): Promise<Balance> {
  const [currency, all] = await Promise.all([readCurrency(ctx), readBalances(ctx, sellerId)]);
  const next =
    all.find((each) => each.currency !== currency && each.availableMinor > 0) ??
    all.find((each) => each.currency === currency);
  const others = all.filter((each) => each !== next);
  return {
    availableMinor: 0,
    heldMinor: 0,
    requestedMinor: 0,
    currency,
    ...next,
    ...(others.length > 0 && { others }),
  };
}

export async function listLedger(
  ctx: Ctx,
  sellerId: string,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<LedgerEntry>> {
  const { id, kind, amountMinor, currency, at } = sellerLedger;
  const rows = await ctx.db
    .select({ id, kind, amountMinor, currency, at, orderNumber: orders.number })
    .from(sellerLedger)
    .leftJoin(orders, eq(orders.id, sellerLedger.orderId))
    .where(and(eq(sellerLedger.sellerId, sellerId), pastCursor(cursor, "desc", [id, "integer"])))
    .orderBy(desc(id))
    .limit(limit + 1);
  const entries = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  return toPage(entries, limit, (entry) => [entry.id]);
}
