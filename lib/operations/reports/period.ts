import { TZDate } from "@date-fns/tz";
import { type SQL, sql } from "drizzle-orm";
import type { PeriodQuery } from "@/lib/core/contracts/reports";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

/** Whole days of the shop's own calendar, some of which are 23 or 25 hours long. */
export type Period = {
  days: string[];
  /** When each day begins, and last of all when the period ends. */
  midnights: string[];
  currency: string;
  timeZone: string;
  /** Whether an instant is in the part of the period that is being read. */
  has(at: SQL): SQL;
  /** The number of an instant's day in `days`, from 1. Before them it is 0. */
  dayOf(at: SQL): SQL;
};

export async function periodOf(ctx: Ctx, { days, until }: PeriodQuery): Promise<Period> {
  const { currency, timeZone } = await readSetting(ctx, shopSetting);
  const last = until ?? new TZDate(ctx.now(), timeZone).toISOString().slice(0, 10);
  const [year, month, day] = last.split("-").map(Number) as [number, number, number];
  const midnights = Array.from({ length: days + 1 }, (_, index) =>
    new TZDate(year, month - 1, day - days + 1 + index, timeZone).toISOString(),
  );
  return {
    ...{ currency, timeZone, midnights },
    days: midnights.slice(0, -1).map((instant) => instant.slice(0, 10)),
    has: (at) => between(at, midnights[0], midnights.at(-1)),
    dayOf: (at) => sql`width_bucket(${at}, ${`{${midnights.join(",")}}`}::timestamptz[])`,
  };
}

function between(at: SQL, from: string | undefined, until: string | undefined): SQL {
  return sql`(${at} >= ${from}::timestamptz and ${at} < ${until}::timestamptz)`;
}

/** The same period, of which only these days are read. There must be one at least. */
export function onDays(period: Period, chosen: readonly string[]): Period {
  const { days, midnights } = period;
  const isChosen = new Set(chosen);
  const edges = midnights.filter((_, index) => isChosen.has(days[index] ?? "") !== isChosen.has(days[index - 1] ?? ""));
  const runs = (at: SQL): SQL[] =>
    edges.flatMap((from, index) => (index % 2 ? [] : between(at, from, edges[index + 1])));
  return { ...period, has: (at) => sql`(${sql.join(runs(at), sql` or `)})` };
}
