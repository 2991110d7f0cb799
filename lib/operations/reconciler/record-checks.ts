import { sql } from "drizzle-orm";
import { type Check, ordersWhere, storeThatCan, timeOf } from "./check";

const refundsIn = (...statuses: string[]) =>
  sql`(select coalesce(sum(r.amount_minor), 0) from refunds r where r.order_id = o.id and r.status in ${statuses})`;

const DUE = sql`o.total_minor - o.waived_minor + o.exchange_minor - o.paid_minor + (
  select coalesce(sum(r.amount_minor), 0) from refunds r
  where r.order_id = o.id and r.cause <> 'claim' and r.status in ('requested', 'approved', 'refunded'))`;

/** Consent, orders, money and stock, each against the others. */
export const RECORD_CHECKS = {
  action_without_write: {
    invariant: true,
    what: "a confirmation is marked as carried out, and no order shows it",
    find: ({ since }) => sql`
      select a.id as key, o.id as order_id, a.conversation_id
      from pending_actions a left join orders o on o.id = a.outcome ->> 'orderId'
      where a.status in ('submitted', 'completed') and a.created_at >= ${timeOf(since)}
        and a.kind in ('place_order', 'cancel_order', 'request_refund', 'change_address', 'edit_order', 'request_exchange')
        and not exists (select from order_events e where e.order_id = o.id and e.by ->> 'actionId' = a.id)`,
  },
  write_without_consent: {
    invariant: true,
    what: "it was placed or changed in the buyer's name with no completed confirmation",
    find: ordersWhere(sql`exists (
      select from order_events e left join pending_actions a on a.id = e.by ->> 'actionId'
      where e.order_id = o.id and e.by ->> 'type' = 'buyer' and a.status is distinct from 'completed'
        and not (e.kind = 'store_change_requested' and coalesce(a.status, '') in ('submitted', 'failed')))`),
  },
  done_before_the_store: {
    invariant: true,
    what: "a confirmation is marked as carried out, and its change was not made in the store",
    find: ordersWhere(sql`exists (
      select from store_changes c join pending_actions a on a.id = c.action_id
      where c.order_id = o.id and a.status = 'completed' and c.status <> 'done')`),
  },
  total_not_confirmed: {
    invariant: true,
    what: "its total is not the one that the buyer confirmed",
    // Its total is that of its last edit. A buyer's edit has a summary to agree with, and one by staff is their own.
    find: ordersWhere(sql`exists (
      select from (
        select e.by, (e.detail ->> 'amountMinor')::bigint as total, row_number() over (order by e.id desc) = 1 as is_last
        from order_events e where e.order_id = o.id and e.kind in ('placed', 'edited')) priced
      left join pending_actions a on a.id = priced.by ->> 'actionId'
      where o.action_id is not null and (is_last and total <> o.total_minor
        or (a.summary ->> 'totalMinor')::bigint <> total or a.summary ->> 'currency' <> o.currency))`),
  },
  amounts_do_not_add_up: {
    invariant: true,
    what: "its lines, discount, shipping and tax do not add up to its total",
    find: ordersWhere(sql`${storeThatCan("checkout")} and (
      o.subtotal_minor <> (select coalesce(sum(l.quantity * l.unit_minor), 0) from order_lines l where l.order_id = o.id)
      or o.total_minor <> o.subtotal_minor - o.discount_minor + o.shipping_minor
        + case when o.tax_included then 0 else o.tax_minor end)`),
  },
  payments_differ: {
    invariant: true,
    what: "what it shows as paid is not what its payments come to",
    find: ordersWhere(sql`
      o.paid_minor <> (select coalesce(sum(p.amount_minor), 0) from payments p where p.order_id = o.id)
      or ${storeThatCan("settle")} and case
        when o.paid_minor = 0 then (o.payment_status = 'unpaid') <> (o.total_minor + o.exchange_minor > 0)
        when o.status = 'cancelled' or o.payment_status = 'refunded' then false
        else o.payment_status = 'unpaid' or (o.payment_status = 'partly_paid') <> (${DUE} > 0) end`),
  },
  refunds_differ: {
    invariant: true,
    what: "what it shows as refunded is not what its refunds come to",
    find: ordersWhere(sql`o.refunded_minor <> ${refundsIn("refunded")}`),
  },
  refunds_exceed_payments: {
    invariant: true,
    what: "more is refunded or approved than was paid",
    find: ordersWhere(sql`${storeThatCan("settle")} and ${refundsIn("approved", "refunded")} > o.paid_minor`),
  },
  unit_claimed_twice: {
    invariant: true,
    what: "more of an item is refunded and exchanged than was bought",
    // A store's own staff may refund a unit there while a request for it waits here.
    find: ordersWhere(sql`o.remote_changed_at is null and exists (
      select from order_lines l where l.order_id = o.id and l.quantity < (
        select sum((unit ->> 'quantity')::int) from (
          select lines from refunds r where r.order_id = o.id and r.status in ('requested', 'approved', 'refunded')
          union all select lines from exchanges x where x.order_id = o.id and x.status <> 'rejected') claims,
          jsonb_array_elements(lines) unit
        where unit ->> 'lineId' = l.id))`),
  },
  exchanges_differ: {
    invariant: true,
    what: "its exchanges do not come to what it shows for them, or one that has ended still holds stock",
    find: ordersWhere(sql`o.exchange_minor <> (
      select coalesce(sum(x.difference_minor), 0) from exchanges x where x.order_id = o.id and (x.status = 'shipped'
        or x.status in ('approved', 'received') and x.difference_minor > 0 and o.payment_method <> 'on_delivery'))
      or exists (
        select from exchanges x where x.order_id = o.id and x.status in ('shipped', 'rejected') and x.held_until is not null)`),
  },
  cancelled_and_kept: {
    invariant: true,
    what: "it is cancelled and paid for, and no refund was ever raised",
    find: ordersWhere(sql`${storeThatCan("settle")} and o.status = 'cancelled' and o.paid_minor > 0
      and not exists (select from refunds r where r.order_id = o.id)`),
  },
  stock_differs: {
    invariant: true,
    what: "the stock that it holds does not match what is to be sent",
    // Returns may or may not have been restocked. A cancelled order holds its stock while it can still be paid.
    find: ordersWhere(sql`${storeThatCan("fulfil")} and exists (
      select from order_lines l where l.order_id = o.id and l.variant_id is not null and case
        when o.status = 'cancelled' then l.taken_quantity > l.returned_quantity and not o.payment_open
        when o.status = 'needs_review' then l.taken_quantity > 0
        else l.quantity - l.dropped_quantity - l.taken_quantity not between 0 and l.returned_quantity end)`),
  },
} satisfies Record<string, Check>;
