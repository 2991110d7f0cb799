import { sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { goals } from "@/drizzle/schema/assistant";
import { cartLines, variants } from "@/drizzle/schema/catalog";
import { conversations } from "@/drizzle/schema/journal";
import { TIMES } from "@/lib/core/limits";
import { OPEN_GOAL_STATUSES } from "@/lib/core/vocabulary/goals";
import { blockerInWords, goalInWords, LAPSE_CAUSES } from "@/lib/core/vocabulary/goals-and-actions";
import { named, type Source } from "@/lib/operations/reports/source";
import { later } from "@/lib/platform/context";
import { goalLapse, lapseCause } from "./lapses";

/** The goals whose stake is the buyer's cart. */
export const CART_GOALS = ["shopping", "checkout"];

/** Each open goal `g` of these kinds whose buyer has a cart, with that as `cart`. A cart belongs to the latest of them. */
const WITH_CART = sql`${goals} g, lateral (
    select sum(l.quantity * v.price_minor) as value, sum(l.quantity) as units, min(c.buyer_id) as buyer_id
    from ${conversations} c join ${cartLines} l using (buyer_id) join ${variants} v on v.id = l.variant_id
    where c.id = g.conversation_id) cart
  where g.kind in ${CART_GOALS} and g.status in ${OPEN_GOAL_STATUSES} and g.id = case when cart.units > 0 then (
    select other.id from ${conversations} c join ${goals} other on other.conversation_id = c.id
    where c.buyer_id = cart.buyer_id and other.kind in ${CART_GOALS} and other.status in ${OPEN_GOAL_STATUSES}
    order by other.kind = 'checkout' desc, other.created_at desc, other.id limit 1) end`;

const GOAL = sql`g.id, g.created_at, g.conversation_id, g.touched_at`;
const UNITS = sql`cart.units || case cart.units when 1 then ' item' else ' items' end`;

export const openCarts: Source = {
  rows: ({ has }) => sql`select ${GOAL}, g.kind, ${UNITS}, cart.value from ${WITH_CART} and ${has(sql`g.created_at`)}`,
  label: goalInWords,
};

export const stuckCheckouts: Source = {
  rows: ({ has }, ctx) => sql`select * from (
    select ${GOAL}, coalesce(g.blockers -> 0 ->> 'code', case
        when ${goalLapse(ctx)} is not null then 'unconfirmed'
        when g.updated_at < ${later(ctx.now(), -TIMES.sessionIdleMs).toISOString()} then 'left_at_' || (g.checkpoint ->> 'step')
      end) as blocker, ${UNITS}, cart.value
    from ${WITH_CART} and g.kind = 'checkout' and ${has(sql`g.created_at`)}) checkouts where blocker is not null`,
  label: blockerInWords,
};

export const lapses: Source = {
  rows: ({ has, currency }, ctx) => sql`select * from (
    select a.id, a.created_at, a.conversation_id, a.proposed_at, ${lapseCause(ctx)} as cause, a.summary ->> 'confirmLabel',
      case when a.summary ->> 'currency' = ${currency} then a.summary ->> 'totalMinor' end as total
    from ${pendingActions} a where a.status <> 'completed' and ${has(sql`a.created_at`)}) proposed where cause is not null`,
  label: named(LAPSE_CAUSES),
};
