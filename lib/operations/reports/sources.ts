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
import { outcomes, ratedAnswers } from "@/lib/operations/outcomes/queries";
import { lapses, openCarts, stuckCheckouts } from "@/lib/operations/stakes/totals";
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

function buyersTurns({ has }: Period): SQL {
  return sql`${decisions} d join ${events} e on e.conversation_id = d.conversation_id and e.position = d.position
    where e.kind = 'message' and ${has(sql`d.at`)}`;
}

function funnel({ has }: Period): SQL {
  const ran = (tool: ToolName | WriteName): SQL => sql`select d.conversation_id, d.at, d.position from ${decisions} d
    join ${toolRuns} r using (conversation_id, position) where r.tool = ${tool} and r.status = 'completed' and ${has(sql`d.at`)}`;
  const proposed = sql`select conversation_id, created_at, proposed_at from ${pendingActions}
    where kind = 'place_order' and ${has(sql`created_at`)}`;
  const steps: Record<keyof typeof FUNNEL_STEPS, SQL> = {
    searched: ran("search_products"),
    added: ran("set_cart_line"),
    summary: sql`${proposed} union all ${ran("link_to_checkout")}`,
    ordered: sql`${proposed} and status = 'completed' union all
      select o.conversation_id, o.placed_at, ${LINKED_AT} from ${orders} o where ${BY_LINK} and ${has(sql`o.placed_at`)}`,
  };
  const reached = Object.entries(steps).map(
    ([step, rows], index) => sql`select c, min(at) as at, min(p) as p, ${step}::text as step, ${index + 1}::int as depth
      from (${rows}) r (c, at, p) group by c`,
  );
  return sql`select c || step, at, c, p, step, '', null from (
    select *, row_number() over (partition by c order by depth) as taken from (${sql.join(reached, sql` union all `)}) reached
  ) steps where taken = depth`;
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

const msBetween = (from: SQL, to: SQL): SQL => sql`extract(epoch from ${to} - ${from}) * 1000`;
const timeUntil = (end: SQL): Source => ({
  rows: casesAt(end, sql`rule`, msBetween(sql`opened_at`, end)),
  label: ruleLabel,
});

export const SOURCES: Record<Measure, Source> = {
  outcomes,
  rated_answers: ratedAnswers,
  conversations: {
    rows: (period) => sql`select c.id, first.at, c.id, first.position, c.channel, null, null from (
      select d.conversation_id, min(d.at) as at, min(d.position) as position from ${buyersTurns(period)} group by 1
    ) first join ${conversations} c on c.id = first.conversation_id`,
    label: named(CHANNEL_LABELS),
  },
  funnel: { rows: funnel, fixed: FUNNEL_STEPS },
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
    rows: (period) =>
      sql`select ${TURN}, 'reply', null, ${msBetween(sql`e.at`, sql`d.at`)} from ${buyersTurns(period)}`,
    label: () => "Reply",
  },
  first_responses: timeUntil(sql`first_responded_at`),
  resolutions: timeUntil(sql`resolved_at`),
  ratings: {
    rows: casesAt(sql`resolved_at`, sql`rating`, sql`rating`, sql`rating is not null`),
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
