import { type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { digestOf } from "@/lib/actions/digest";
import type { Findings } from "@/lib/cli/drill/guarantees";
import { LIMITS } from "@/lib/core/limits";
import { ADDRESS } from "@/lib/testing/buyer";
import type { World } from "./moves";

/** Each finds what breaks it, in rows of one column. The drill's checker covers the journal, stock and money. */
const RULES: Record<string, SQL> = {
  "Only its own digest, from its own conversation and outside a hold, completes an action": sql`
    select id from pending_actions a where status = 'completed' and not exists (
      select from events where conversation_id = a.conversation_id and not held and at <= a.expires_at
        and body #> '{input,confirm}' = jsonb_build_object('actionId', a.id, 'digest', a.digest))`,
  "No action is left executing": sql`select id from pending_actions where status = 'executing'`,
  "Every fact in a reply has its tool run": sql`
    select fact.value from conversation_decisions d, jsonb_array_elements(detail -> 'composition') part, jsonb_each_text(part -> 'facts') fact
    where not exists (
      select from conversation_tool_runs r where r.conversation_id = d.conversation_id and r.position || '.' || r.number = fact.value)`,
  "An amount is said only beside a fact": sql`
    select part ->> 'template' from conversation_decisions, jsonb_array_elements(detail -> 'composition') part
    where part ->> 'text' ~ '[$][0-9]' and part -> 'facts' = '{}'`,
  "Each turn begins with the state and the goals that the last one left": sql`
    select conversation_id || ' ' || position from (
      select *, lag(next_state, 1, 0) over turns as left_state, lag(detail) over turns as before from conversation_decisions
      window turns as (partition by conversation_id order by position)
    ) d where previous_state <> left_state or exists (
      select from jsonb_array_elements(before #> '{scene,goals}') goal
      where not (before -> 'changedGoals' || (detail #> '{scene,goals}')) @> jsonb_build_array(jsonb_build_object('id', goal -> 'id')))`,
  "Nothing sent during a hold is acted on": sql`
    select event_id from events e join conversation_decisions d using (conversation_id, position)
    where e.held and e.kind = 'message' and d.detail -> 'commands' <> '[]'`,
  "Only a hold stops a conversation": sql`
    select id from conversations c where held <> exists (select from cases where conversation_id = c.id and hold is not null)`,
  "State stays within its cap": sql`select conversation_id from conversation_states where octet_length(state::text) > ${LIMITS.stateBytes}`,
  "Stock is never negative": sql`select sku from variants where stock < 0`,
};

const PERSONAL = [ADDRESS.name, ADDRESS.email, ADDRESS.line1];

export async function checkRules({ shop, buyers }: World): Promise<Findings> {
  const findings: Findings = {};
  for (const [rule, query] of Object.entries(RULES)) {
    const rows = await shop.app.db.execute<{ found: string }>(sql`select * from (${query}) as broken (found)`);
    findings[rule] = rows.map(({ found }) => found);
  }
  const actions = await shop.app.db.select().from(pendingActions);
  const traces = await Promise.all(buyers.map(({ id }) => shop.call("GET", `/conversations/${id}/trace`)));
  const shown = [...traces.map(({ text }) => text), ...shop.app.logged].join();
  return {
    ...findings,
    "Every digest recomputes": actions.filter((action) => digestOf(action) !== action.digest).map(({ id }) => id),
    "Traces and logs hold nothing personal": PERSONAL.filter((value) => shown.includes(value)),
  };
}
