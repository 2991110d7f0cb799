import { sql } from "drizzle-orm";
import type { PeriodQuery, Report } from "@/lib/core/contracts/reports";
import { ok, present, type Result } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { describeRows, openRowSet, RAW_ROW, type RawRow } from "./row-set";

const LARGEST_GROUPS = 25;
const NONE = { count: 0, total: 0 };
const TALLY = sql`count(*) as count, coalesce(sum(value), 0) as total`;

type Tally = typeof NONE;
type Figures = {
  whole: Tally & Pick<Report, "median" | "p95">;
  days: (Tally & { day: number })[];
  groups: (Tally & { key: string; example: RawRow })[];
};

export async function readReport(ctx: Ctx, measure: string, query: PeriodQuery): Promise<Result<Report>> {
  const set = await openRowSet(ctx, measure, query);
  if (!set.ok) return set;
  const { from, period, source } = set.value;
  const [figures] = await ctx.db.execute<Figures>(sql`
    with r as materialized (select * from ${from}),
    whole as (select ${TALLY}, percentile_cont(0.5) within group (order by value) as median,
      percentile_cont(0.95) within group (order by value) as p95 from r),
    days as (select ${period.dayOf(sql`at`)} as day, ${TALLY} from r group by 1),
    largest as (select key, ${TALLY}, max(id) as example from r group by key order by 2 desc, key limit ${LARGEST_GROUPS}),
    groups as (select key, count, total, ${RAW_ROW} as example from largest join r using (key) where id = example order by count desc, key)
    select array_to_json(array(select days from days)) as days,
      array_to_json(array(select groups from groups)) as groups, (select to_json(whole) from whole) as whole`);
  const { whole, days, groups } = present(figures, "the figures");
  const examples = await describeRows(
    ctx,
    set.value,
    groups.map(({ example }) => example),
  );
  const found = groups.map(({ key, count, total }, index) => ({
    group: key,
    label: examples[index]?.label ?? "",
    count,
    total,
  }));
  return ok({
    ...whole,
    currency: period.currency,
    timeZone: period.timeZone,
    days: period.days.map((day, index) => ({ ...NONE, ...days.find((each) => each.day === index + 1), day })),
    groups: source.fixed
      ? Object.entries(source.fixed).map(
          ([group, label]) => found.find((each) => each.group === group) ?? { group, label, ...NONE },
        )
      : found,
  });
}
