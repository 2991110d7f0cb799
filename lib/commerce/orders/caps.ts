import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { mailboxOf, orders } from "@/drizzle/schema/orders";
import { LIMITS, TIMES } from "@/lib/core/limits";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Address } from "@/lib/core/vocabulary/address";
import type { CheckoutChoices } from "@/lib/core/vocabulary/quotes";
import { sourcesThatCan } from "@/lib/core/vocabulary/stores";
import { provenEmails } from "@/lib/identity/queries";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { sqlStatement } from "@/lib/platform/db/statement";
import { addressKeyOf } from "./address-key";

type Cap = { orders: number; units: number };
type Keys = { buyerId: string; conversationId: string; email: string; addressKey: string };
type Held = Cap & { shared: boolean };

const UNPROVEN: Cap = { orders: LIMITS.unpaidOrdersPerUnverifiedBuyer, units: LIMITS.unpaidUnitsPerUnverifiedBuyer };
const PROVEN: Cap = { orders: LIMITS.unpaidOrdersPerProvenBuyer, units: LIMITS.unpaidUnitsPerProvenBuyer };

function keysOf(ctx: Ctx, { buyerId, conversationId }: Actor, address: Address): Keys {
  return { buyerId, conversationId, email: address.email, addressKey: addressKeyOf(ctx, address) };
}

export function networkKeyOf(conversationId: SQLWrapper): SQL {
  return sql`(select network_key from conversations where id = ${conversationId})`;
}

type Locks = Keys & { capped: boolean; code: string | null; ofCart: boolean };

/** The select list is worked out from left to right, so everyone takes these locks in one sequence. */
const takeLocks = sqlStatement<Locks>(
  (slot) => sql`select
    (select count(pg_advisory_xact_lock(key)) from (
      select hashtextextended(name, 0) as key from (
        select 'checkout:' || unnest(array[${slot("buyerId")}, ${mailboxOf(slot("email"))}, ${slot("addressKey")},
          ${networkKeyOf(slot("conversationId"))}]) where ${slot("capped")}
        union all select 'discount:' || upper(trim(${slot("code")}))) names (name)
      order by key) keys),
    (select count(*) from (
      select from variants
      where ${slot("ofCart")} and id in (select variant_id from cart_lines where buyer_id = ${slot("buyerId")})
      order by id for no key update) locked)`,
);

/**
 * Makes confirmations take turns wherever they share a cap, a discount code or a variant, so that each counts the
 * orders before it. Two conversations of one buyer share the cart's variants, and the second finds the cart empty.
 */
export async function lockCheckout(tx: Tx, actor: Actor, { address, discountCode }: CheckoutChoices): Promise<void> {
  await takeLocks(tx.db, {
    ...keysOf(tx, actor, address),
    capped: tx.env.RATE_LIMITS !== "off",
    code: discountCode,
    ofCart: true,
  });
}

/** The same turns, for an edit that adds to an order. */
export async function lockCaps(tx: Tx, actor: Actor, address: Address): Promise<void> {
  await takeLocks(tx.db, {
    ...keysOf(tx, actor, address),
    capped: tx.env.RATE_LIMITS !== "off",
    code: null,
    ofCart: false,
  });
}

/**
 * An order that waits for review holds no stock and is not counted, or a stranger could use up anybody's cap with
 * one that is never accepted. Each count stops at the highest cap, so its cost does not grow with the day's orders.
 */
const countHeld = sqlStatement<Keys & { since: string; except: string }, Held>((slot) => {
  const heldBy = (matches: SQL, shared = false): SQL => sql`
    select ${sql.raw(String(shared))} as shared, count(*)::int as orders, coalesce(sum(units), 0)::int as units from (
      select (select sum(quantity - shipped_quantity) from order_lines where order_id = orders.id) as units
      from ${orders}
      where ${matches} and placed_at > ${slot("since")} and id <> ${slot("except")}
        and payment_status in ('unpaid', 'partly_paid')
        and status in ('placed', 'partly_shipped') and source in ${sourcesThatCan("checkout")}
      limit ${sql.raw(String(PROVEN.orders * (shared ? LIMITS.buyersPerNetworkAddress : 1)))}) held`;
  const counts = [
    heldBy(sql`buyer_id = ${slot("buyerId")}`),
    heldBy(sql`${mailboxOf(orders.email)} = ${mailboxOf(slot("email"))}`),
    heldBy(sql`address_key = ${slot("addressKey")}`),
    heldBy(sql`network_key = ${networkKeyOf(slot("conversationId"))}`, true),
  ];
  return sql.join(counts, sql` union all `);
});

/** Whether this order would pass a cap on the unpaid, unshipped orders of its buyer, email, address or network. One that is being edited has an `id`. */
export async function needsReview(
  ctx: Ctx,
  actor: Actor,
  { lines, address, id = "" }: { lines: { quantity: number }[]; address: Address; id?: string },
): Promise<boolean> {
  if (ctx.env.RATE_LIMITS === "off") return false;
  const since = later(ctx.now(), -TIMES.orderCapsWindowMs).toISOString();
  const counts = await countHeld(ctx.db, { ...keysOf(ctx, actor, address), since, except: id });
  const units = lines.reduce((total, { quantity }) => total + quantity, 0);
  const passes = (cap: Cap): boolean =>
    counts.some((held) => {
      const times = held.shared ? LIMITS.buyersPerNetworkAddress : 1;
      return held.orders + 1 > cap.orders * times || held.units + units > cap.units * times;
    });
  if (ctx.env.RATE_LIMITS !== "on" || !passes(UNPROVEN)) return false;
  return passes(PROVEN) || !(await provenEmails(ctx, actor)).includes(address.email);
}
