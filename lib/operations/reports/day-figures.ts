import { and, between, eq, sql } from "drizzle-orm";
import { reportDays } from "@/drizzle/schema/reports";
import { present } from "@/lib/core/result";
import type { DayFigures, GroupTally } from "@/lib/core/vocabulary/measures";
import type { Ctx } from "@/lib/platform/context";
import { onDays, type Period } from "./period";
import { type RowSet, rowsOf } from "./row-set";

/** Raise it with any change to what a source counts, so that the days that were kept are counted again. */
const SOURCES_VERSION = 1;
/** A day with more different values keeps two significant digits of each, which is within 5%. */
const EXACT_VALUES = 200;

export function basisOf({ timeZone, currency }: Period): string {
  return `${SOURCES_VERSION} ${timeZone} ${currency}`;
}

export type FiguresByDay = Map<string, DayFigures>;

type Counted = {
  groups: (Omit<GroupTally, "after" | "upTo"> & Record<"day" | "after" | "upTo", number>)[];
  values: [day: number, value: number, count: number][];
};

/** Counts these days of the set's period from the records. */
export async function countDays(ctx: Ctx, set: RowSet, chosen: readonly string[]): Promise<FiguresByDay> {
  const figures: FiguresByDay = new Map(chosen.map((day) => [day, { groups: [], values: [] }]));
  if (chosen.length === 0) return figures;
  const { days, dayOf } = set.period;
  const [counted] = await ctx.db.execute<Counted>(sql`
    with dated as materialized (
      select key, at, value, ${dayOf(sql`at`)} as day, ${dayOf(sql`after`)} as after, ${dayOf(sql`up_to`)} as "upTo"
      from ${rowsOf(ctx, set, onDays(set.period, chosen))}),
    groups as (
      select day, key, after, "upTo", count(*), coalesce(sum(value), 0) as total, max(at) as "lastAt"
      from dated where after < "upTo" group by 1, 2, 3, 4),
    exact as (
      select day, value, count(*), count(*) over (partition by day) as different from dated where value is not null group by 1, 2),
    rounded as (
      select day, case when different > ${EXACT_VALUES} and value > 0
        then round(value::numeric, 1 - floor(log(value))::int)::float8 else value end as value, sum(count) as count
      from exact group by 1, 2)
    select array_to_json(array(select groups from groups)) as groups,
      array_to_json(array(select json_build_array(day, value, count) from rounded)) as "values"`);
  const { groups, values } = present(counted, "the figures");
  const dayAt = (number: number): string => days[number - 1] ?? "";
  for (const { day, after, upTo, ...tally } of groups)
    figures.get(dayAt(day))?.groups.push({ ...tally, after: dayAt(after), upTo: dayAt(upTo) });
  for (const [day, value, count] of values) figures.get(dayAt(day))?.values.push([value, count]);
  return figures;
}

/** Those days of the set's period that have been kept, with only the rows that count in it. */
export async function readKeptDays(ctx: Ctx, { measure, period }: RowSet): Promise<FiguresByDay> {
  const [first = "", last = ""] = [period.days[0], period.days.at(-1)];
  const rows = await ctx.db
    .select({ day: reportDays.day, figures: reportDays.figures })
    .from(reportDays)
    .where(
      and(eq(reportDays.basis, basisOf(period)), eq(reportDays.measure, measure), between(reportDays.day, first, last)),
    );
  return countingIn(period, new Map(rows.map(({ day, figures }) => [day, figures])));
}

/** Leaves out the rows that have been counted on an earlier day of this period, or rest on something before it. */
export function countingIn({ days: [first = ""] }: Period, byDay: FiguresByDay): FiguresByDay {
  const counts = ({ after, upTo }: GroupTally): boolean => after < first && first <= upTo;
  return new Map([...byDay].map(([day, figures]) => [day, { ...figures, groups: figures.groups.filter(counts) }]));
}
