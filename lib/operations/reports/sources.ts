import { type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { decisions, goals, toolRuns } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { cases } from "@/drizzle/schema/support";
import { modelCalls } from "@/drizzle/schema/understanding";
import { TIMES } from "@/lib/core/limits";
import { RATING_LABELS, ruleLabel } from "@/lib/core/vocabulary/cases";
import { CHANNEL_LABELS } from "@/lib/core/vocabulary/events";
import { FAILURES } from "@/lib/core/vocabulary/failures";
import type { GoalKind } from "@/lib/core/vocabulary/goals";
import { FUNNEL_STEPS, GOAL_OUTCOMES, type Measure } from "@/lib/core/vocabulary/measures";
import { MODEL_PURPOSES, whyModelFailed } from "@/lib/core/vocabulary/model";
import { PAYMENT_STATUS_LABELS } from "@/lib/core/vocabulary/orders";
import type { ToolName, WriteName } from "@/lib/engine/flow";
import { lapses, openCarts, stuckCheckouts } from "@/lib/operations/goals-and-actions/totals";
import { outcomes, ratedAnswers } from "@/lib/operations/outcomes/queries";
import { type Ctx, later } from "@/lib/platform/context";
import type { Period } from "./period";
import { named, type Source } from "./source";

const TURN = sql`d.conversation_id || ':' || d.position, d.at, d.conversation_id, d.position`;
const SEARCHED_FOR = sql`coalesce((select string_agg(distinct lower(words), ' ') from jsonb_array_elements_text(
  jsonb_path_query_array(d.detail, '$.commands[*].constraints[*] ? (@.facet == "topic" || @.facet == "brand").value')) words), '')`;

const INTERPRETERS: Record<string, string> = { local: "The built-in parser", model: "The language model" };

/** These complete with a request, which a person then has to decide. */
const DECIDED_BY_STAFF: GoalKind[] = ["refund", "seller_verification", "payout"];

/** An order `o` that was placed at a connected store's checkout, and the turn that last gave a link to that. */
const BY_LINK = sql`o.conversation_id is not null and o.remote_changed_at is not null`;
const LINKED_AT = sql`(select max(r.position) from ${toolRuns} r where r.conversation_id = o.conversation_id and r.tool = 'link_to_checkout')`;

/** Looked up for each turn, so that the journal is never read through. */
const BY_BUYER = sql`lateral (select e.at from ${events} e
  where e.conversation_id = d.conversation_id and e.position = d.position and e.kind = 'message' limit 1) e`;

/** A conversation's first message of each day, which counts unless it had an earlier one in the period. */
function firstMessages({ has, dayOf }: Period): SQL {
  const firstOf = (which: SQL, order: SQL): SQL => sql`select d.at, d.position from ${decisions} d, ${BY_BUYER}
    where d.conversation_id = active.id and ${which} order by d.position ${order} limit 1`;
  return sql`select active.id, first.at, active.id, first.position, (select channel from ${conversations} where id = active.id),
      null, null, (select at from (${firstOf(sql`d.position < active.first`, sql`desc`)}) earlier), first.at
    from (select conversation_id as id, min(position) as first, max(position) as last from ${decisions}
      where ${has(sql`at`)} group by 1, ${dayOf(sql`at`)}) active,
    lateral (${firstOf(sql`d.position between active.first and active.last`, sql`asc`)}) first`;
}

/** A conversation has reached a step in any period that holds its latest taking of that step and of each one before. */
function funnel({ has }: Period): SQL {
  const steps = Object.keys(FUNNEL_STEPS);
  const depths: Partial<Record<ToolName | WriteName, number>> = {
    search_products: 1,
    set_cart_line: 2,
    link_to_checkout: 3,
  };
  const taken = sql`
    select (select d.at from ${decisions} d where d.conversation_id = r.conversation_id and d.position = r.position),
      r.position, (${JSON.stringify(depths)}::jsonb ->> r.tool)::int
    from ${toolRuns} r where r.conversation_id = c.id and r.tool in ${Object.keys(depths)} and r.status = 'completed'
    union all select created_at, proposed_at, generate_series(3, 3 + (status = 'completed')::int)
    from ${pendingActions} where conversation_id = c.id and kind = 'place_order'
    union all select o.placed_at, ${LINKED_AT}, 4 from ${orders} o where o.conversation_id = c.id and ${BY_LINK}`;
  const latest = steps.map(
    (_, index) => sql`coalesce(max(at) filter (where depth = ${index + 1}) over so_far, '-infinity')`,
  );
  const since = steps.map((_, index) => sql`least(${sql.join(latest.slice(0, index + 1), sql`, `)})`);
  return sql`select c.id || step, at, c.id, p, step, '', null, after, up_to from (
      select conversation_id from ${decisions} where ${has(sql`at`)}
      union select o.conversation_id from ${orders} o where ${BY_LINK} and ${has(sql`o.placed_at`)}) c (id),
    lateral (
      select at, p, step, up_to, lag(up_to, 1, '-infinity') over (partition by step order by place) as after
      from (select at, p, row_number() over so_far as place, array[${sql.join(since, sql`, `)}] as since
        from (${taken}) taken (at, p, depth) window so_far as (order by at, depth, p rows unbounded preceding)) chain,
      unnest(${`{${steps.join()}}`}::text[], since) reached (step, up_to)) reached
    where after < up_to and ${has(sql`at`)}`;
}

function goalOutcomes({ has }: Period, ctx: Ctx): SQL {
  const caseMeanwhile = sql`exists (select from ${cases} k where k.conversation_id = g.conversation_id
    and (k.opened_at <= g.updated_at or k.turn = g.touched_at) and coalesce(k.resolved_at, 'infinity') >= g.created_at)`;
  return sql`select g.id, g.created_at, g.conversation_id, g.touched_at,
    case when g.status = 'completed' then case when g.kind in ${DECIDED_BY_STAFF} or ${caseMeanwhile} then 'with_staff' else 'alone' end
      when g.status = 'abandoned' then 'abandoned'
      when g.updated_at < ${later(ctx.now(), -TIMES.sessionIdleMs).toISOString()} then 'left' else 'in_progress' end,
    initcap(replace(g.kind, '_', ' ')), null
    from ${goals} g where g.kind <> 'support' and ${has(sql`g.created_at`)}`;
}

function casesAt(at: SQL, group: SQL, value: SQL, only = sql`true`): Source["rows"] {
  return ({ has }) => sql`select id, ${at}, conversation_id, turn, ${group}, 'Case ' || number, ${value}
    from ${cases} where conversation_id is not null and ${has(at)} and ${only}`;
}

/** As in the partial index on `resolved_at`. */
const IS_RESOLVED = sql`status = 'resolved'`;

const msBetween = (from: SQL, to: SQL): SQL => sql`extract(epoch from ${to} - ${from}) * 1000`;
const timeUntil = (end: SQL, only?: SQL): Source => ({
  rows: casesAt(end, sql`rule`, msBetween(sql`opened_at`, end), only),
  label: ruleLabel,
});

export const SOURCES: Record<Measure, Source> = {
  outcomes,
  rated_answers: ratedAnswers,
  conversations: { rows: firstMessages, recurs: true, label: named(CHANNEL_LABELS) },
  funnel: { rows: funnel, recurs: true, fixed: FUNNEL_STEPS },
  revenue: {
    rows: ({
      has,
      currency,
    }) => sql`select o.id, o.placed_at, o.conversation_id, coalesce(a.proposed_at, ${LINKED_AT}), o.payment_status,
        'Order ' || o.number, least(o.total_minor - o.waived_minor + o.exchange_minor,
          greatest(o.total_minor - o.waived_minor, o.paid_minor) - o.refunded_minor)
      from ${orders} o left join ${pendingActions} a on a.id = o.action_id
      where (a.id is not null or ${BY_LINK}) and o.status <> 'cancelled' and o.currency = ${currency} and ${has(sql`o.placed_at`)}`,
    label: named(PAYMENT_STATUS_LABELS),
  },
  goals: { rows: goalOutcomes, fixed: GOAL_OUTCOMES },
  open_carts: openCarts,
  stuck_checkouts: stuckCheckouts,
  lapses,
  handoffs: { rows: casesAt(sql`opened_at`, sql`rule`, sql`null`), label: ruleLabel },
  replies: {
    rows: ({ has }) => sql`select ${TURN}, 'reply', null, ${msBetween(sql`e.at`, sql`d.at`)}
      from ${decisions} d, ${BY_BUYER} where ${has(sql`d.at`)}`,
    label: () => "Reply",
  },
  first_responses: timeUntil(sql`first_responded_at`),
  resolutions: timeUntil(sql`resolved_at`, IS_RESOLVED),
  ratings: {
    rows: casesAt(sql`resolved_at`, sql`rating`, sql`rating`, sql`${IS_RESOLVED} and rating is not null`),
    fixed: Object.fromEntries(RATING_LABELS.map((label, index) => [index + 1, label])),
  },
  failures: {
    rows: ({ has }) =>
      sql`select ${TURN}, d.failure, null, null from ${decisions} d where d.failure is not null and ${has(sql`d.at`)}`,
    label: named(Object.fromEntries(Object.entries(FAILURES).map(([name, { label }]) => [name, label]))),
  },
  empty_searches: {
    rows: ({ has }) =>
      sql`select ${TURN}, ${SEARCHED_FOR}, null, null from ${decisions} d where d.failure = 'no_results' and ${has(sql`d.at`)}`,
  },
  interpreters: {
    rows: ({ has }) => sql`select ${TURN}, coalesce(read ->> 'fallback', read ->> 'name'), null, null
      from ${decisions} d, lateral (select d.detail -> 'interpreter') r (read) where read ? 'name' and ${has(sql`d.at`)}`,
    label: (group) => INTERPRETERS[group] ?? `Fallback: ${whyModelFailed(group)}`,
  },
  model_tokens: {
    rows: ({ has }) => sql`select id::text, at, conversation_id, position, purpose, '', input_tokens + output_tokens
      from ${modelCalls} where conversation_id is not null and ${has(sql`at`)}`,
    label: named(MODEL_PURPOSES),
  },
};
