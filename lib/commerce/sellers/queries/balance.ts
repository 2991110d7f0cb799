import { and, desc, eq, sql } from "drizzle-orm";
import { orderLines, orders, refunds } from "@/drizzle/schema/orders";
import { payouts, sellerLedger } from "@/drizzle/schema/sellers";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import type { Page } from "@/lib/core/contracts/contract";
import { present } from "@/lib/core/result";
import type { Balance, LedgerEntry } from "@/lib/core/vocabulary/sellers";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";

/** In the shop's currency. What an order earns is held while the seller has items of it to send, or a refund is undecided. */
export async function readBalance(ctx: Ctx, sellerId: string): Promise<Balance> {
  const currency = await readCurrency(ctx);
  // One statement, so that the three sums are of one moment.
  const [sums] = await ctx.db.execute<Record<"total" | "held" | "requested", string>>(sql`
    select coalesce(sum(e.amount_minor), 0) as total,
      coalesce(sum(e.amount_minor) filter (where e.order_id in (
        select l.order_id from ${orderLines} l
        where l.seller_id = ${sellerId} and l.shipped_at is null and l.dropped_quantity < l.quantity
        union select r.order_id from ${refunds} r where r.status = 'requested')), 0) as held,
      (select coalesce(sum(p.amount_minor), 0) from ${payouts} p
        where p.seller_id = ${sellerId} and p.status = 'requested' and p.currency = ${currency}) as requested
    from ${sellerLedger} e where e.seller_id = ${sellerId} and e.currency = ${currency}`);
  const { total, held, requested } = present(sums, "the ledger's sums");
  return {
    availableMinor: Number(total) - Number(held),
    heldMinor: Number(held),
    requestedMinor: Number(requested),
    currency,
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
