import { TZDate } from "@date-fns/tz";
import { type SQL, sql } from "drizzle-orm";
import type { PeriodQuery } from "@/lib/core/contracts/reports";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

/** Whole days of the shop's own calendar, some of which are 23 or 25 hours long. */
export type Period = {
  days: string[];
  currency: string;
  timeZone: string;
  /** Whether an instant is in the period. */
  has(at: SQL): SQL;
  /** The number of an instant's day in `days`, from 1. */
  dayOf(at: SQL): SQL;
};

export async function periodOf(ctx: Ctx, { days, until }: PeriodQuery): Promise<Period> {
  const { currency, timeZone } = await readSetting(ctx, shopSetting);
  const last = until ?? new TZDate(ctx.now(), timeZone).toISOString().slice(0, 10);
  const [year, month, day] = last.split("-").map(Number) as [number, number, number];
  const midnights = Array.from(
    { length: days + 1 },
    (_, index) => new TZDate(year, month - 1, day - days + 1 + index, timeZone),
  );
  const instants = midnights.map((midnight) => midnight.toISOString());
  return {
    currency,
    timeZone,
    days: instants.slice(0, -1).map((instant) => instant.slice(0, 10)),
    has: (at) => sql`(${at} >= ${instants[0]}::timestamptz and ${at} < ${instants.at(-1)}::timestamptz)`,
    dayOf: (at) => sql`width_bucket(${at}, ${`{${instants.join(",")}}`}::timestamptz[])`,
  };
}
