import { sql } from "drizzle-orm";
import { type Check, ordersWhere, storeThatCan, timeOf } from "./check";

/** What buyers were told, against the record. */
export const TOLD_CHECKS = {
  told_wrongly: {
    invariant: true,
    what: "the buyer was told of a payment, parcel, cancellation or refund that is not on record",
    // A refund that its bank sent back was truly reported as paid at the time.
    find: ordersWhere(sql`${storeThatCan("read_live")} and exists (
      select from events e, lateral (select e.body -> 'signal' as signal) s
      where e.conversation_id = o.conversation_id and e.kind = 'signal' and signal ->> 'orderId' = o.id
        and case signal ->> 'type'
          when 'order_paid' then o.payment_status = 'unpaid'
          when 'order_shipped' then not exists (select from order_lines l where l.order_id = o.id and l.shipped_quantity > 0)
          when 'order_delivered' then o.status <> 'delivered' and o.cancel_reason is distinct from 'sent_back'
          when 'order_cancelled' then o.status <> 'cancelled'
          when 'refund_paid' then not exists (
            select from refunds r where r.id = signal ->> 'refundId' and r.status in ('refunded', 'failed'))
          when 'exchange_moved' then signal ->> 'to' = 'shipped' and not exists (
            select from exchanges x where x.id = signal ->> 'exchangeId' and x.status = 'shipped')
          else false end)`),
  },
  shown_wrong_total: {
    invariant: true,
    what: "the buyer was shown another total for it",
    find: ordersWhere(sql`${storeThatCan("checkout")} and exists (
      select from events e, jsonb_array_elements(e.body -> 'surfaces') card
      where e.conversation_id = o.conversation_id and e.kind = 'reply'
        and card ->> 'kind' = 'order' and card ->> 'number' = o.number
        and (card ->> 'totalMinor')::bigint <> o.total_minor
        and not exists (select from order_events t where t.order_id = o.id and t.kind = 'edited'
          and t.detail -> 'previousTotalMinor' = card -> 'totalMinor')
        and not exists (select from orders twin where twin.number_key = o.number_key and twin.id <> o.id))`),
  },
  never_told: {
    invariant: false,
    what: "news of a payment, parcel or refund never reached the buyer's chat",
    // A signal's event id ends in the id of its timeline entry. News that is still on its way is in the outbox.
    find: ({ since }) => sql`
      select t.id::text as key, o.id as order_id, o.conversation_id
      from orders o
      join order_events t on t.order_id = o.id
      join (values ('paid', 'order_paid'), ('shipped', 'order_shipped'), ('delivered', 'order_delivered'),
        ('refunded', 'refund_paid')) as news (kind, signal) on news.kind = t.kind
      left join refunds r on r.id = t.detail ->> 'refundId'
      where o.updated_at >= ${timeOf(since)} and ${storeThatCan("checkout")} and o.conversation_id is not null and o.email is not null
        and not exists (select from events e where e.conversation_id = coalesce(r.conversation_id, o.conversation_id)
          and e.event_id = news.signal || ':' || t.id)
        and not exists (select from outbox x where x.about = o.id and x.kind = 'orders.news' and x.due_at is not null)`,
  },
} satisfies Record<string, Check>;
