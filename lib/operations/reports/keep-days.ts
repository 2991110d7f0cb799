import { and, eq, lt, min, ne, or, type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { decisions, goals } from "@/drizzle/schema/assistant";
import { orderEvents, orders } from "@/drizzle/schema/orders";
import { answerRatings, reportDays } from "@/drizzle/schema/reports";
import { caseHistory, cases } from "@/drizzle/schema/support";
import { LIMITS, TIMES } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import { OPEN_GOAL_STATUSES } from "@/lib/core/vocabulary/goals";
import { type Measure, measureSchema } from "@/lib/core/vocabulary/measures";
import { type Chore, wake } from "@/lib/platform/chore";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { basisOf, countDays } from "./day-figures";
import { type Period, periodOf } from "./period";
import { SOURCES } from "./sources";

const NAME = "report-days";
const COUNTS_PER_PASS = 400;
/** Longer than a turn's commit can lag behind the time that it is dated with. */
const SETTLE_MS = 60_000;
/** A change that came with no turn, such as a new price, waits no longer than this. */
const RECOUNT_MS = 24 * 3_600_000;
/** Long enough to see a conversation fall idle, with some passes to spare. */
const LOOK_BACK_MS = TIMES.sessionIdleMs + 10 * 60_000;
/** What happens to a connected store's order makes no turn. Past so many changes a minute, the daily recount finds it. */
const ORDER_NEWS = 2000;
/** Counts share it and erasure takes it alone, so that none stores what it read before an erasure. */
const COUNTING = sql`hashtext('report days')`;
const DUE = new Date(0).toISOString();

/** The times by which measures date those rows of the conversation `c` that its activity since `c.since` may have changed. */
const REVISED: [measures: Measure[], times: SQL][] = [
  [
    ["outcomes", "rated_answers"],
    sql`select min(at) from ${decisions} where conversation_id = c.id
      and session >= (select max(session) - 2 from ${decisions} where conversation_id = c.id) group by session`,
  ],
  [
    // A cart is its buyer's, and counts under their latest conversation.
    ["open_carts"],
    sql`select g.created_at from conversations own join conversations other on other.buyer_id = own.buyer_id
      join ${goals} g on g.conversation_id = other.id where own.id = c.id and g.status in ${OPEN_GOAL_STATUSES}`,
  ],
  [
    ["goals", "open_carts", "stuck_checkouts"],
    sql`select created_at from ${goals} where conversation_id = c.id and (updated_at > c.since or status in ${OPEN_GOAL_STATUSES})`,
  ],
  [
    ["lapses", "funnel"],
    sql`select created_at from ${pendingActions} where conversation_id = c.id and (expires_at > c.since or status = 'failed')`,
  ],
  [["revenue", "funnel"], sql`select placed_at from ${orders} where conversation_id = c.id`],
  [
    ["handoffs", "first_responses", "resolutions", "ratings"],
    sql`select unnest(array[k.opened_at, k.first_responded_at, h.at]) from ${cases} k
      left join ${caseHistory} h on h.case_id = k.id and h.kind = 'resolved' where k.conversation_id = c.id`,
  ],
];

/** A conversation changes what was counted when it has a turn or a rating, and once more when it falls idle. */
async function markRevised(app: Ctx): Promise<void> {
  const ago = (ms: number): SQL => sql`${later(app.now(), -ms).toISOString()}::timestamptz`;
  const revised = REVISED.map(
    ([measures, times]) => sql`select unnest(${`{${measures.join()}}`}::text[]), at from (${times}) times (at)`,
  );
  await app.db.execute(sql`
    with c as (
      select conversation_id as id, ${ago(LOOK_BACK_MS)} as since, max(at) + interval '1 ms' * case
        when max(at) < ${ago(TIMES.sessionIdleMs)} then ${TIMES.sessionIdleMs + SETTLE_MS}::int else ${SETTLE_MS}::int end as settled
      from (select conversation_id, at from ${decisions} union all select conversation_id, at from ${answerRatings}
        union all select o.conversation_id, e.at from (select * from ${orderEvents} order by id desc limit ${ORDER_NEWS}) e
          join ${orders} o on o.id = e.order_id where o.remote_id is not null and o.conversation_id is not null) activity
      where at > ${ago(LOOK_BACK_MS)} group by 1)
    update ${reportDays} set counted_at = ${DUE} where (basis, measure, day) in (
      select kept.basis, kept.measure, kept.day from c, lateral (${sql.join(revised, sql` union all `)}) r (measure, at),
        lateral (select * from ${reportDays} where measure = r.measure and ends_at > r.at order by ends_at limit 1) kept
      where kept.starts_at <= r.at and kept.counted_at < c.settled)`);
}

type Due = { measure: Measure; day: string; startsAt: Date; endsAt: Date };

/** The latest first. Days before the first turn have nothing to count, and those over a year ago are not kept. */
async function findDue(app: Ctx, calendar: Period): Promise<Due[]> {
  const { days, midnights } = calendar;
  const [oldest = "", basis] = [days.at(-LIMITS.reportDays), basisOf(calendar)];
  await app.db.delete(reportDays).where(or(ne(reportDays.basis, basis), lt(reportDays.day, oldest)));
  const [[first], fresh] = await Promise.all([
    app.db.select({ at: min(decisions.at) }).from(decisions),
    app.db
      .select({ measure: reportDays.measure, day: reportDays.day })
      .from(reportDays)
      .where(
        and(eq(reportDays.basis, basis), sql`${reportDays.countedAt} > ${later(app.now(), -RECOUNT_MS).toISOString()}`),
      ),
  ]);
  const isFresh = new Set(fresh.map(({ measure, day }) => measure + day));
  const midnight = (index: number): Date => new Date(present(midnights[index], "a midnight"));
  return days
    .map((day, index) => ({ day, startsAt: midnight(index), endsAt: midnight(index + 1) }))
    .filter(
      ({ day, endsAt }) => day >= oldest && first?.at && endsAt > first.at && later(endsAt, SETTLE_MS) < app.now(),
    )
    .reverse()
    .flatMap((span) =>
      measureSchema.options.flatMap((measure) => (isFresh.has(measure + span.day) ? [] : { ...span, measure })),
    );
}

async function keep(app: Tx, calendar: Period, due: Due): Promise<void> {
  await app.db.execute(sql`select pg_advisory_xact_lock_shared(${COUNTING})`);
  const { measure, day } = due;
  const countedAt = app.now();
  const counted = await countDays(app, { measure, source: SOURCES[measure], period: calendar }, [day]);
  const set = { countedAt, figures: present(counted.get(day), "the day's figures") };
  await app.db
    .insert(reportDays)
    .values({ ...due, ...set, basis: basisOf(calendar) })
    .onConflictDoUpdate({ target: [reportDays.basis, reportDays.measure, reportDays.day], set });
}

async function keepDays(app: Ctx): Promise<void> {
  // Twice as long as what is kept, since the oldest kept day may be the last of the longest period.
  const calendar = await periodOf(app, { days: 2 * LIMITS.reportDays });
  await markRevised(app);
  const due = await findDue(app, calendar);
  let failed = false;
  for (const each of due.slice(0, COUNTS_PER_PASS)) {
    if (app.stopping.aborted) return;
    await transact(app, (tx) => keep(tx, calendar, each)).catch((error: unknown) => {
      failed = true;
      app.log.error({ error, measure: each.measure }, "A day could not be counted, and will be tried again");
    });
  }
  if (due.length > COUNTS_PER_PASS && !failed) wake(app, NAME);
}

/** Keeps each past day's figures, so that a report costs the same however long its period is. */
export const reportDaysChore: Chore = { name: NAME, everyMs: 60_000, run: keepDays };

/** For erasure, which changes a conversation's records with no turn. */
export async function recountDaysOf(tx: Tx, conversationId: string): Promise<void> {
  await tx.db.execute(sql`select pg_advisory_xact_lock(${COUNTING})`);
  await tx.db.execute(sql`
    update ${reportDays} set counted_at = ${DUE}
    from (select min(at) as first, max(at) as last from ${decisions} where conversation_id = ${conversationId}) turns
    where measure in ${measureSchema.options} and ends_at > turns.first and starts_at <= turns.last and counted_at > ${DUE}`);
}

/** For records that were deleted. Reports count afresh until the days have been kept again. */
export async function forgetKeptDays(tx: Tx): Promise<void> {
  await tx.db.execute(sql`select pg_advisory_xact_lock(${COUNTING})`);
  await tx.db.delete(reportDays);
}
