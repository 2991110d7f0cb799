import { type SQL, sql } from "drizzle-orm";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import type { Ctx } from "@/lib/platform/context";

/** What a client was told is saved. It had been told of position `after` before it sent this. */
export type Told = {
  conversationId: string;
  eventId: string;
  position: number;
  after: number;
  replies: { eventId: string; position: number }[];
};

/**
 * What is known outside the database. `stocked` is each variant's stock before anything was sold, and
 * `delivered` the ids of the webhooks that arrived.
 */
export type Witness = { told: Told[]; stocked: Record<string, number>; delivered: string[] };

/** Each finds what breaks it, in rows of one column. They may read `told`, and `heard`, which has the replies too. */
type Guarantees = Record<string, SQL>;

const CAPTURE: Guarantees = {
  "No acknowledged event is lost": sql`
    select event_id from heard where not exists (select from events e where (e.conversation_id, e.event_id) = (heard.conversation_id, heard.event_id))`,
  "None is doubled": sql`
    select event_id from heard group by conversation_id, event_id having count(distinct position) > 1
    union all select event_id from events where kind = 'message' group by conversation_id, event_id having count(*) > 1`,
  "None is out of order": sql`
    select event_id from heard join events e using (conversation_id, event_id) where e.position <> heard.position
    union all select "eventId" from told where position <= after`,
  "Positions have no gap": sql`
    select id from conversations c where (saved, saved) <> (select count(*), coalesce(max(position), 0) from events where conversation_id = c.id)`,
};

const RESUMPTION: Guarantees = {
  "No reply is without its decision": sql`
    select event_id from events e where kind = 'reply' and not exists (
      select from conversation_decisions d where (d.conversation_id, d.position, d.reply_position) = (e.conversation_id, e.reply_to, e.position))`,
  "Every saved message is answered": sql`
    select event_id from events e where kind in ('message', 'signal') and not exists (
      select from conversation_decisions d where (d.conversation_id, d.position) = (e.conversation_id, e.position))`,
  "Messages are answered in order": sql`
    select event_id from (
      select event_id, reply_to, lag(reply_to) over (partition by conversation_id order by position) as before from events where kind = 'reply'
    ) replies where reply_to <= before`,
  "No message ends in a failure reply": sql`select conversation_id from conversation_decisions where failure = 'internal_error'`,
  "No summary is beyond its saved input": sql`
    select id from conversations c
    where summarised > saved or exists (select from summary_entries where conversation_id = c.id and last_position > c.summarised)`,
  "No order is doubled": sql`
    select min(number) from orders where action_id is not null group by action_id having count(*) > 1
    union all select conversation_id from orders o where conversation_id in (select id from conversations where not closed)
    group by conversation_id having count(*) > (
      select count(distinct body #>> '{input,confirm,actionId}') from events where conversation_id = o.conversation_id)`,
  "No outside call is dropped": sql`
    select id from outbox where kind = 'notify.webhook' and due_at is null and id not in (table delivered)`,
  "Stock is balanced": sql`
    select sku from variants v join stocked on stocked.key = v.id
    where v.stock + (select coalesce(sum(taken_quantity), 0) from order_lines where variant_id = v.id) + (
      select coalesce(sum((line ->> 'quantity')::int), 0) from exchanges x, jsonb_array_elements(x.lines) line
      where line ->> 'variantId' = v.id and (x.held_until is not null or x.status = 'shipped')) <> stocked.value::int`,
};

/** For each guarantee, what breaks it. Run it on a shop at rest. */
export type Findings = Record<string, string[]>;

async function check(ctx: Ctx, { told, stocked, delivered }: Witness, guarantees: Guarantees): Promise<Findings> {
  const findings: Findings = {};
  for (const [guarantee, query] of Object.entries(guarantees)) {
    const rows = await ctx.db.execute<{ found: string }>(sql`
      with told as (
        select * from jsonb_to_recordset(${JSON.stringify(told)})
          as ("conversationId" text, "eventId" text, position int, after int, replies jsonb)
      ), heard (conversation_id, event_id, position) as (
        select "conversationId", "eventId", position from told
        union all select "conversationId", reply.* from told, jsonb_to_recordset(replies) as reply ("eventId" text, position int)
      ), stocked as (select * from jsonb_each_text(${JSON.stringify(stocked)})),
      delivered (id) as (select jsonb_array_elements_text(${JSON.stringify(delivered)}))
      select * from (${query}) as broken (found)`);
    findings[guarantee] = rows.map(({ found }) => found);
  }
  return findings;
}

export function checkCapture(ctx: Ctx, witness: Witness): Promise<Findings> {
  return check(ctx, witness, CAPTURE);
}

export async function checkResumption(ctx: Ctx, witness: Witness): Promise<Findings> {
  const mismatches = (await findMismatches(ctx)).filter(({ invariant }) => invariant);
  return {
    ...(await check(ctx, witness, RESUMPTION)),
    "Money is balanced, and every write has its consent": mismatches.map(({ check: name, key }) => `${name} ${key}`),
  };
}
