import { type SQL, sql } from "drizzle-orm";
import type { PeriodQuery, Report } from "@/lib/core/contracts/reports";
import { ok, type Result } from "@/lib/core/result";
import type { DayFigures, GroupTally } from "@/lib/core/vocabulary/measures";
import type { Ctx } from "@/lib/platform/context";
import { countDays, countingIn, readKeptDays } from "./day-figures";
import { describeRows, labelOf, NO_WORDS, openRowSet, RAW_ROW, type RawRow, type RowSet, rowsOf } from "./row-set";

const LARGEST_GROUPS = 25;

type Tally = Pick<GroupTally, "count" | "total">;
type Group = Pick<GroupTally, "key" | "count" | "total" | "lastAt">;

function sumOf(tallies: readonly Tally[]): Tally {
  const sum = (of: keyof Tally): number => tallies.reduce((all, tally) => all + tally[of], 0);
  return { count: sum("count"), total: sum("total") };
}

/** Between the two nearest values, where the share falls between them. `sorted` has each value with its count. */
function percentile(sorted: DayFigures["values"], share: number): number | null {
  if (sorted.length === 0) return null;
  const rank = share * (sorted.reduce((all, [, count]) => all + count, 0) - 1);
  function valueAt(place: number): number {
    let passed = 0;
    for (const [value, count] of sorted) {
      passed += count;
      if (passed > place) return value;
    }
    return Number.NaN;
  }
  const [below, above] = [valueAt(Math.floor(rank)), valueAt(Math.ceil(rank))];
  return below + (above - below) * (rank - Math.floor(rank));
}

/** `tallies` are in the order of their days. */
function largestGroups(tallies: readonly GroupTally[]): Group[] {
  const groups = new Map<string, Group>();
  for (const tally of tallies) {
    const before = groups.get(tally.key);
    groups.set(tally.key, before ? { ...tally, ...sumOf([before, tally]) } : tally);
  }
  return [...groups.values()].sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1)).slice(0, LARGEST_GROUPS);
}

/** A group of buyers' words is kept only as a hash. Its label is read from its latest row, and redacted for that buyer. */
async function labelsOf(ctx: Ctx, set: RowSet, groups: readonly Group[]): Promise<Map<string, string | undefined>> {
  if (set.source.fixed || set.source.label || groups.length === 0)
    return new Map(groups.map(({ key }) => [key, labelOf(set.source, key)]));
  const has = (at: SQL): SQL => sql`${at} in ${groups.map(({ lastAt }) => lastAt)}`;
  const examples = await ctx.db.execute<{ key: string; row: RawRow }>(
    sql`select distinct on (key) key, ${RAW_ROW} as row from ${rowsOf(ctx, set, { ...set.period, has })}`,
  );
  const rows = await describeRows(
    ctx,
    set,
    examples.map(({ row }) => row),
  );
  return new Map(examples.map(({ key }, index) => [key, rows[index]?.label]));
}

/** Adds up the days that have been kept, and counts only the others: as a rule, today. */
export async function readReport(ctx: Ctx, measure: string, query: PeriodQuery): Promise<Result<Report>> {
  const opened = await openRowSet(ctx, measure, query);
  if (!opened.ok) return opened;
  const set = opened.value;
  const { period, source } = set;
  const kept = await readKeptDays(ctx, set);
  const counted = countingIn(
    period,
    await countDays(
      ctx,
      set,
      period.days.filter((day) => !kept.has(day)),
    ),
  );
  const days = period.days.map((day) => ({ day, groups: [], values: [], ...(kept.get(day) ?? counted.get(day)) }));
  const tallies = days.flatMap(({ groups }) => groups);
  const values = days.flatMap((day) => day.values).sort(([a], [b]) => a - b);
  const largest = largestGroups(tallies);
  const labels = await labelsOf(ctx, set, largest);
  const found = largest.map(({ key, count, total }) => ({
    group: key,
    label: labels.get(key) ?? NO_WORDS,
    count,
    total,
  }));
  return ok({
    ...sumOf(tallies),
    median: percentile(values, 0.5),
    p95: percentile(values, 0.95),
    currency: period.currency,
    timeZone: period.timeZone,
    days: days.map(({ day, groups }) => ({ day, ...sumOf(groups) })),
    groups: source.fixed
      ? Object.entries(source.fixed).map(
          ([group, label]) => found.find((each) => each.group === group) ?? { group, label, ...sumOf([]) },
        )
      : found,
  });
}
