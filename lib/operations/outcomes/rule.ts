import { type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { decisions, goals, toolRuns } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import { answerRatings } from "@/drizzle/schema/reports";
import { cases } from "@/drizzle/schema/support";
import { TIMES } from "@/lib/core/limits";
import { SUPPORT_GOAL } from "@/lib/core/vocabulary/goals";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import { OUTCOME_REASONS, type OutcomeReason } from "@/lib/core/vocabulary/outcomes";
import type { ActionName, ToolName, WriteName } from "@/lib/engine/flow";
import { type Ctx, later } from "@/lib/platform/context";

// The rule reads only what erasure and retention keep, so that they change no outcome.

/** A turn of only these gave the buyer nothing new, so it does not make up for a failure before it. */
const ASKS_NOTHING: IntentName[] = [
  "greeting",
  "thanks",
  "goodbye",
  "help",
  "repeat",
  "resume",
  "abandon",
  "start_over",
];
const GIVES_NOTHING: (ToolName | WriteName)[] = [
  "check_actions",
  "end_action",
  "read_last_reply",
  "list_cart_lines",
  "read_escalation_rules",
  "read_case",
  "rate_case",
];
/** A button has no intent, so one that only asks where things stand is known by this. */
const RECAPS: ToolName = "read_summary";
const PRODUCT_QUESTIONS: IntentName[] = ["product_question", "compare_products", "watch_stock"];
const FOR_STAFF: ActionName[] = ["request_refund", "request_exchange", "submit_verification", "request_payout"];

/** The rows `x` of a table that belong to the session `s`, by a column of positions. */
function inSession(table: SQL, position = sql`x.position`): SQL {
  return sql`${table} x where x.conversation_id = s.conversation_id and ${position} between s.first and s.last`;
}

const TURNS = inSession(sql`${decisions}`);
const RUNS = inSession(sql`${toolRuns}`);
const RATINGS = inSession(sql`${answerRatings}`);
const ACTIONS = inSession(sql`${pendingActions}`, sql`x.proposed_at`);

const ran = (tool: ToolName | WriteName): SQL => sql`exists (select from ${RUNS} and x.tool = ${tool})`;

/** Whether this session's, and no later one, was the last link to the store's checkout before an order came from there. */
const ORDER_CAME_IN = sql`exists (select from ${RUNS} and x.tool = 'link_to_checkout' and (
  select next.tool from ${toolRuns} next where next.conversation_id = x.conversation_id and next.position > x.position
    and next.tool in ('link_to_checkout', 'read_placed_at_store') order by next.position limit 1) = 'read_placed_at_store')`;

/** A case that was open already counts only if the buyer's words went to it: they may just as well have been shopping. */
const WITH_STAFF = sql`exists (select from ${cases} k
  where k.conversation_id = s.conversation_id and k.rule <> 'reconciler'
    and k.opened_at <= s.until + interval '1 minute' and coalesce(k.resolved_at, 'infinity') >= s.at
    and (k.opened_at >= s.at or ${ran("open_case")}
      or exists (select from ${TURNS} and (x.failure = 'paused' or x.reply_position is null) and ${isMessage(sql`x`)})
      or exists (select from ${events} e where e.conversation_id = s.conversation_id and e.session = s.session
        and e.author = 'staff' and e.kind = 'said')))`;

function isMessage(turn: SQL): SQL {
  return sql`(select e.kind from ${events} e
    where e.conversation_id = ${turn}.conversation_id and e.position = ${turn}.position) = 'message'`;
}

/** The buyer's last turn that asked for something. */
const LAST_ASKED = sql`select x.position, x.intent, x.failure from ${TURNS} and ${isMessage(sql`x`)}
  and (x.failure is not null or (coalesce(x.intent, '') not in ${ASKS_NOTHING} and exists (select from ${toolRuns} r
    where r.conversation_id = x.conversation_id and r.position = x.position and r.tool not in ${GIVES_NOTHING})
    and not exists (select from ${toolRuns} r
      where r.conversation_id = x.conversation_id and r.position = x.position and r.tool = ${RECAPS})))
  order by x.position desc limit 1`;

const PLEASED = sql`(exists (select from ${RATINGS} and x.position >= asked.position and x.helpful)
  or exists (select from ${TURNS} and x.position > asked.position and x.intent = 'thanks'))`;

/** A goal that the session worked on and did not complete. */
function unfinished(which: SQL): SQL {
  return sql`exists (select from ${goals} g where g.conversation_id = s.conversation_id and ${which}
    and g.opened_at <= s.last and g.touched_at >= s.first and (g.status <> 'completed' or g.touched_at > s.last)
    and (g.opened_at >= s.first or g.touched_at <= s.last or exists (select from ${RUNS} and x.goal_id = g.id)))`;
}

const IS_TRUE: Record<OutcomeReason, SQL> = {
  placed: sql`exists (select from ${ACTIONS} and x.kind = 'place_order' and x.status = 'completed')`,
  placed_at_store: ORDER_CAME_IN,
  with_staff: WITH_STAFF,
  request_filed: sql`exists (select from ${ACTIONS} and x.kind in ${FOR_STAFF} and x.status = 'completed')`,
  rated_unhelpful: sql`(select not x.helpful from ${RATINGS} and x.helpful is not null order by x.position desc limit 1)`,
  last_failed: sql`asked.failure is not null
    or (select x.status = 'failed' from ${ACTIONS} order by x.proposed_at desc limit 1)`,
  left_cart: sql`${ran("set_cart_line")} or ${unfinished(sql`g.kind = 'checkout'`)}`,
  left_unfinished: unfinished(sql`g.kind not in ('shopping', ${SUPPORT_GOAL})`),
  asked_nothing: sql`asked.position is null`,
  left_browsing: sql`coalesce(asked.intent, '') not in ${PRODUCT_QUESTIONS} and not ${PLEASED}
    and exists (select from ${RUNS} and x.position = asked.position
      and (select g.kind from ${goals} g where g.id = x.goal_id) = 'shopping')`,
  confirmed_helpful: PLEASED,
  answered: sql`true`,
};

const REASONS = Object.keys(OUTCOME_REASONS) as OutcomeReason[];
const REASON = sql`case ${sql.join(
  REASONS.map((reason) => sql`when ${IS_TRUE[reason]} then ${reason}`),
  sql` `,
)} end`;

/** The first turn `opening` in which the buyer wrote, for each row of `given`. A session with none has no outcome. */
const OPENING = sql`lateral (select d.position, d.at from ${decisions} d
  where d.conversation_id = given.conversation_id and d.session = given.session and ${isMessage(sql`d`)}
  order by d.position limit 1) opening`;

/**
 * For `sessions`, which selects conversation ids and ordinals: `conversation_id`, `session`, `at`, `first`, `last`, `asked`,
 * `reason` and `outcome`. An order or a handoff counts at once, and anything else only when the session has ended.
 */
export function judged(ctx: Ctx, sessions: SQL, began: (at: SQL) => SQL = () => sql`true`): SQL {
  const outcome = sql`${JSON.stringify(OUTCOME_REASONS)}::jsonb -> reason ->> 'outcome'`;
  return sql`select *, case when going and ${outcome} not in ('ordered', 'handed_off') then 'in_progress' else ${outcome} end as outcome
    from (select s.*, asked.position as asked, ${REASON} as reason from (
      select given.*, opening.at, opening.position as first, closing.position as last, closing.at as until,
        (select c.session = given.session and c.last_event_at >= ${later(ctx.now(), -TIMES.sessionIdleMs).toISOString()}
          from ${conversations} c where c.id = given.conversation_id) as going
      from (${sessions}) given (conversation_id, session), ${OPENING}, lateral (select e.position, e.at from ${events} e
        where e.conversation_id = given.conversation_id and e.session = given.session order by e.position desc limit 1) closing
      where ${began(sql`opening.at`)}) s
    left join lateral (${LAST_ASKED}) asked on true offset 0) reasoned`;
}
