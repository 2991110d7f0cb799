import { type SQL, sql } from "drizzle-orm";
import { later } from "@/lib/platform/context";
import { type Check, timeOf } from "./check";

const HOUR_MS = 3600_000;

function hoursBefore(now: Date, hours: number): SQL {
  return timeOf(later(now, -hours * HOUR_MS));
}

/** Work that nothing will finish unless a person looks at it. */
export const STUCK_CHECKS = {
  outcome_unknown: {
    invariant: false,
    what: "it is still not known whether Stripe carried out a request, so its money or stock stays reserved",
    find: ({ now }) => sql`
      select x.id as key, o.id as order_id, o.conversation_id
      from outbox x join orders o on o.id = x.about
      where x.status = 'unknown' and x.kind like 'stripe.%' and x.created_at < ${hoursBefore(now, 0.5)}`,
  },
  payment_never_closed: {
    invariant: false,
    what: "its payment page expired over an hour ago, and Stripe has not confirmed that, so its stock stays taken",
    find: ({ now }) => sql`
      select o.id as key, o.id as order_id, o.conversation_id
      from orders o where o.payment_open and o.pay_by < ${hoursBefore(now, 1)}`,
  },
  refund_unpaid: {
    invariant: false,
    what: "a refund was approved over a week ago, and has not been paid back",
    find: ({ now }) => sql`
      select r.id as key, o.id as order_id, o.conversation_id
      from refunds r join orders o on o.id = r.order_id
      where r.status = 'approved' and r.status_at < ${hoursBefore(now, 7 * 24)}`,
  },
  replacement_unsent: {
    invariant: false,
    what: "the goods of an exchange came back over a week ago, and no replacement has been sent",
    find: ({ now }) => sql`
      select x.id as key, o.id as order_id, o.conversation_id
      from exchanges x join orders o on o.id = x.order_id
      where x.status = 'received' and x.status_at < ${hoursBefore(now, 7 * 24)}`,
  },
  request_unanswered: {
    invariant: false,
    what: "the buyer asked for a change over a day ago, and nobody has confirmed or declined it",
    find: ({ now }) => sql`
      select max(t.id)::text as key, o.id as order_id, o.conversation_id
      from orders o join order_events t on t.order_id = o.id and t.kind in ('cancel_requested', 'address_requested')
      where o.cancel_requested_at is not null or o.requested_address is not null
      group by o.id having max(t.at) < ${hoursBefore(now, 24)}`,
  },
  change_unapproved: {
    invariant: false,
    what: "the buyer asked for a change over a day ago, and nobody has approved or declined it",
    find: ({ now }) => sql`
      select c.id as key, c.order_id, c.conversation_id
      from store_changes c where c.status = 'awaiting_approval' and c.status_at < ${hoursBefore(now, 24)}`,
  },
  change_unwritten: {
    invariant: false,
    what: "a change was sent to its store over half an hour ago, and the store has not shown it",
    find: ({ now }) => sql`
      select c.id as key, c.order_id, c.conversation_id
      from store_changes c where c.status = 'submitted' and c.status_at < ${hoursBefore(now, 0.5)}`,
  },
  change_untold: {
    invariant: false,
    what: "the buyer has not been told how their change ended",
    find: ({ now }) => sql`
      select c.id as key, c.order_id, c.conversation_id
      from pending_actions a join store_changes c on c.action_id = a.id
      where a.status = 'submitted' and c.status in ('done', 'failed', 'declined') and c.status_at < ${hoursBefore(now, 0.5)}`,
  },
  system_not_told: {
    invariant: false,
    what: "a webhook about it could not be delivered, so the shop's other system may not know",
    find: () => sql`
      select x.id as key, o.id as order_id, o.conversation_id
      from outbox x join orders o on o.id = x.about
      where x.status = 'failed' and x.kind = 'notify.webhook'`,
  },
} satisfies Record<string, Check>;
