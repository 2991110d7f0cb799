import { and, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import { gapMessages, gaps } from "@/drizzle/schema/insights";
import { type CriteriaTally, GAP_DAYS } from "@/lib/core/vocabulary/gaps";
import { periodOf } from "@/lib/operations/reports/period";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { blend, closeness, fromStored, toStored } from "./sketch";

type Message = typeof gapMessages.$inferSelect;

/** A gap's kind, criteria, sketch and examples come from this many of its latest messages. */
const LATEST = 200;
const EXAMPLES = 10;
const CRITERIA_KEPT = 6;

/** Every writer of gaps takes it, after any conversation's lock. No turn does. */
export async function lockGaps(tx: Tx): Promise<void> {
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended('throughline:gaps', 0))`);
}

function commonestFirst<Value>(values: readonly Value[]): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1]);
}

function tallyOf(messages: readonly Message[]): CriteriaTally | null {
  const all = messages.flatMap(({ criteria }) => criteria ?? []);
  const top = <Value>(values: Value[]): [Value, number][] => commonestFirst(values).slice(0, CRITERIA_KEPT);
  if (all.length === 0) return null;
  return {
    searches: all.length,
    options: top(all.flatMap(({ options }) => options)),
    minPrices: top(all.flatMap(({ minPriceMinor }) => minPriceMinor ?? [])),
    maxPrices: top(all.flatMap(({ maxPriceMinor }) => maxPriceMinor ?? [])),
  };
}

/** The first message of each wording. Searches for one thing differ by their criteria. */
export function differentlyWorded(messages: readonly Message[]): Message[] {
  const keys = messages.map(({ wording, criteria }) => wording + JSON.stringify(criteria));
  return messages.filter((_, at) => keys.indexOf(keys[at] ?? "") === at);
}

export function latestMessages(ctx: Pick<Tx, "db">, gapId: string, after: Date | null = null): Promise<Message[]> {
  return ctx.db
    .select()
    .from(gapMessages)
    .where(and(eq(gapMessages.gapId, gapId), after ? gt(gapMessages.at, after) : undefined))
    .orderBy(desc(gapMessages.at))
    .limit(LATEST);
}

async function countsOf(tx: Tx, gapId: string, since: Date | null): Promise<Partial<typeof gaps.$inferInsert>> {
  const period = await periodOf(tx, { days: GAP_DAYS + 1 });
  const isCounted = since ? sql`last > ${since.toISOString()}` : sql`true`;
  const rows = await tx.db.execute<{ day: number; asked: number; counted: number; handoffs: number }>(sql`
    select ${period.dayOf(sql`last`)} as day, count(*)::int as asked, count(*) filter (where ${isCounted})::int as counted,
      count(*) filter (where ${isCounted} and handed_off)::int as handoffs
    from (select max(at) as last, bool_or(case_id is not null) as handed_off from ${gapMessages}
      where gap_id = ${gapId} group by conversation_id) asking group by 1`);
  return {
    conversations: rows.reduce((total, { counted }) => total + counted, 0),
    handoffs: rows.reduce((total, { handoffs }) => total + handoffs, 0),
    days: Object.fromEntries(
      rows.flatMap(({ day, asked }) => (period.days[day - 1] ? [[period.days[day - 1], asked]] : [])),
    ),
  };
}

/** A gap that was closed and is missed again is open, and counts and shows only what came since. */
async function refreshGap(tx: Tx, id: string): Promise<void> {
  const [gap] = await tx.db.select().from(gaps).where(eq(gaps.id, id));
  const latest = await latestMessages(tx, id);
  if (!gap || !latest[0]) return void (await tx.db.delete(gaps).where(eq(gaps.id, id)));
  const { closedAt, dismissed } = gap;
  const isOpen = !closedAt || latest[0].at > closedAt;
  const since = isOpen ? closedAt : null;
  const shown = latest.filter(({ at }) => !since || at > since);
  const members = differentlyWorded(latest).map((message) => ({ sketch: fromStored(message), weight: 1 }));
  const sketch = blend(members);
  const examples = differentlyWorded(shown)
    .map((message) => ({ message, score: closeness(fromStored(message), sketch) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, EXAMPLES)
    .map(({ message: { conversationId, position } }) => ({ conversationId, position }));
  await tx.db
    .update(gaps)
    .set({
      ...toStored(sketch),
      ...(await countsOf(tx, id, since)),
      ...{ examples, weight: members.length, lastAt: latest[0].at, criteria: tallyOf(shown) },
      status: dismissed ? "dismissed" : isOpen ? "open" : "closed",
      kind: commonestFirst(shown.map(({ kind }) => kind))[0]?.[0],
    })
    .where(eq(gaps.id, id));
}

/** Works these out anew from their messages, and drops any that has none. The caller holds the lock. */
export async function refreshGaps(tx: Tx, ids: readonly string[]): Promise<void> {
  for (const id of new Set(ids)) await refreshGap(tx, id);
  if (ids.length > 0) publish(tx, "gaps");
}

/** Leaves nothing of these messages in any gap's vector, stems, counts or examples. */
export async function forgetMessages(tx: Tx, those: SQL | undefined): Promise<void> {
  await lockGaps(tx);
  const gone = await tx.db.delete(gapMessages).where(those).returning({ gapId: gapMessages.gapId });
  await refreshGaps(
    tx,
    gone.map(({ gapId }) => gapId),
  );
}
