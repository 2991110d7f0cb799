import { and, eq, gt, lte, sql } from "drizzle-orm";
import { rateWindows } from "@/drizzle/schema/rates";
import { RATES } from "@/lib/core/limits";
import { errorsText } from "@/lib/core/messages/words";
import { type Refusal, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { sqlStatement, unseen } from "@/lib/platform/db/statement";
import { keyedHash } from "@/lib/platform/secrets";
import type { Environment } from "@/lib/platform/settings/environment";

/**
 * How rates and the caps on buyers apply. Do the counting if `counted`, and refuse only if `enforced`, so that a
 * benchmark under `RATE_LIMITS=count` pays for every limit and meets none.
 */
export function limitsMode({ RATE_LIMITS }: Pick<Environment, "RATE_LIMITS">): { counted: boolean; enforced: boolean } {
  return { counted: RATE_LIMITS !== "off", enforced: RATE_LIMITS === "on" };
}

export type RateName = keyof typeof RATES;

/** For each rate to be spent, whose count it is: an account, a conversation, a network address. */
export type Charges = Partial<Record<RateName, string>>;

type Values = { charges: string; now: string; enforced: boolean; alone: boolean };
type Exceeded = { name: RateName; waitSeconds: number; wasCounted: boolean };

/**
 * Answers the rates that are exceeded. If one was full already, nothing is written or locked. Rows are taken in the
 * order of their keys, so two requests cannot deadlock. A count lost in a crash harms nobody, so outside a
 * transaction it does not wait for the disk while holding its rows.
 */
const count = sqlStatement<Values, Exceeded>((slot) => {
  const now = sql`${slot("now")}::timestamptz`;
  const enforced = unseen(slot("enforced"), "boolean");
  return sql`
    with charges as (
      select * from jsonb_to_recordset(${slot("charges")}::jsonb) as charge(name text, key text, points int, seconds int)
    ), used_up as (
      select name, ends_at from charges, lateral (
        select ends_at from ${rateWindows} where key = charges.key and spent >= points and ends_at > ${now} limit 1
      ) as open_window
      where ${enforced}
    ), counted as (
      insert into ${rateWindows} as windows (key, spent, ends_at)
      select key, 1, ${now} + make_interval(secs => seconds) from charges
      where not exists (select from used_up) order by key
      on conflict (key) do update set
        spent = case when windows.ends_at <= ${now} then 1 else windows.spent + 1 end,
        ends_at = case when windows.ends_at <= ${now} then excluded.ends_at else windows.ends_at end
      returning key, spent, ends_at, case when ${slot("alone")} then set_config('synchronous_commit', 'off', true) end
    ), exceeded as (
      select name, ends_at, false as was_counted from used_up
      union all
      select name, ends_at, true from counted join charges using (key) where ${enforced} and spent > points
    )
    select name, ceil(extract(epoch from ends_at - ${now}))::int as "waitSeconds", was_counted as "wasCounted"
    from exceeded order by ends_at desc`;
});

function windowsOf(ctx: Ctx, charges: Charges): { name: RateName; key: string }[] {
  return (Object.entries(charges) as [RateName, string][]).map(([name, whose]) => ({
    name,
    key: keyedHash(ctx, name, whose),
  }));
}

/** Counts one use of every rate, or of none, in fixed windows that all replicas share. Null means go ahead. */
export async function spendRates(ctx: Ctx, charges: Charges): Promise<Refusal<"rate_limited"> | null> {
  const { counted, enforced } = limitsMode(ctx.env);
  if (!counted) return null;
  const [exceeded] = await count(ctx.db, {
    charges: JSON.stringify(windowsOf(ctx, charges).map((window) => ({ ...window, ...RATES[window.name] }))),
    now: ctx.now().toISOString(),
    enforced,
    alone: !("inTransaction" in ctx),
  });
  if (!exceeded) return null;
  // It lost a race for a window's last use.
  if (exceeded.wasCounted) await refundRates(ctx, charges);
  const { points, seconds } = RATES[exceeded.name];
  return {
    ...refuse(
      "rate_limited",
      "rate_limited",
      errorsText("rateLimited", { rate: exceeded.name, points, minutes: seconds / 60 }),
    ),
    retryAfterSeconds: exceeded.waitSeconds,
  };
}

export function spendRate(ctx: Ctx, name: RateName, whose: string): Promise<Refusal<"rate_limited"> | null> {
  return spendRates(ctx, { [name]: whose });
}

/** Gives back one use of each, for a request that came to nothing and should not cost those who share its rates. */
export async function refundRates(ctx: Ctx, charges: Charges): Promise<void> {
  if (!limitsMode(ctx.env).counted) return;
  for (const { key } of windowsOf(ctx, charges)) {
    const itsWindow = eq(rateWindows.key, key);
    const [left] = await ctx.db
      .update(rateWindows)
      .set({ spent: sql`${rateWindows.spent} - 1` })
      .where(and(itsWindow, gt(rateWindows.spent, 0)))
      .returning({ spent: rateWindows.spent });
    // Or requests that cost nothing could fill the table with made-up keys.
    if (left?.spent === 0) await ctx.db.delete(rateWindows).where(and(itsWindow, eq(rateWindows.spent, 0)));
  }
}

/** Starts the count afresh, as a successful sign-in does for its account. */
export async function resetRate(ctx: Ctx, name: RateName, whose: string): Promise<void> {
  await ctx.db.delete(rateWindows).where(eq(rateWindows.key, keyedHash(ctx, name, whose)));
}

export async function dropEndedRates(ctx: Ctx): Promise<void> {
  await ctx.db.delete(rateWindows).where(lte(rateWindows.endsAt, ctx.now()));
}
