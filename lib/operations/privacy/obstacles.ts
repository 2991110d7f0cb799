import { type SQL, sql } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { legalHolds } from "@/drizzle/schema/operations";
import { exchanges, orders, refunds, storeChanges } from "@/drizzle/schema/orders";
import { cases } from "@/drizzle/schema/support";
import { OWING } from "@/lib/core/vocabulary/orders";
import { OPEN_EXCHANGE_STATUSES } from "@/lib/core/vocabulary/returns";
import { OPEN_STORE_CHANGES } from "@/lib/core/vocabulary/store-changes";

/** Each takes the buyer's id as SQL, so that it serves one buyer and a sweep over all of them alike. */
export function underLegalHold(buyerId: SQL): SQL<boolean> {
  return sql`(exists (select from ${legalHolds} h where h.buyer_id = ${buyerId})
    or exists (select from ${cases} k where k.buyer_id = ${buyerId} and k.hold = 'legal' and k.status <> 'resolved'))`;
}

/**
 * Orders on which money is owed either way, whose goods still need the address, or that a change of theirs is still to
 * be written to. A connected store ships and collects from its own records.
 */
export function unsettledOrders(buyerId: SQL): SQL<string[]> {
  return sql`array(
    select o.number from ${orders} o
    where o.id = any(array(select id from ${orders} where buyer_id = ${buyerId}
      union all select order_id from ${storeChanges} x join ${conversations} c on c.id = x.conversation_id
      where c.buyer_id = ${buyerId} and x.status in ${OPEN_STORE_CHANGES})) and (
      o.payment_open
      or o.remote_changed_at is null and (o.status in ('needs_review', 'placed', 'partly_shipped')
        or case when o.status = 'cancelled' then o.paid_minor > o.refunded_minor else o.payment_status in ${OWING} end)
      or exists (select from ${storeChanges} x where x.order_id = o.id and x.status in ${OPEN_STORE_CHANGES})
      or exists (select from ${exchanges} x where x.order_id = o.id and x.status in ${OPEN_EXCHANGE_STATUSES})
      or exists (select from ${refunds} r where r.order_id = o.id and r.status in ('requested', 'approved')))
    order by o.placed_at)`;
}

export function mayErase(buyerId: SQL): SQL<boolean> {
  return sql`(not ${underLegalHold(buyerId)} and cardinality(${unsettledOrders(buyerId)}) = 0)`;
}
