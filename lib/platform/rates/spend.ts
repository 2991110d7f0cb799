import { eq, lte, sql } from "drizzle-orm";
import { rateWindows } from "@/drizzle/schema/rates";
import { RATES } from "@/lib/core/limits";
import { present, type Refusal, refuse } from "@/lib/core/result";
import { type Ctx, later } from "@/lib/platform/context";
import { keyedHash } from "@/lib/platform/secrets";

type RateName = keyof typeof RATES;

/** A count lost in a crash harms nobody, so on its own it does not wait for the disk while holding its row. */
const WITHOUT_FLUSH = sql`, set_config('synchronous_commit', 'off', true)`;

/** Counts one use in a fixed window that all replicas share, in one statement. Null means go ahead. */
export async function spendRate(ctx: Ctx, name: RateName, key: string): Promise<Refusal<"rate_limited"> | null> {
  if (ctx.env.RATE_LIMITS === "off") return null;
  const { points, seconds, what } = RATES[name];
  const now = ctx.now().toISOString();
  const [row] = await ctx.db.execute<{ spent: number; waitSeconds: number }>(sql`
    insert into ${rateWindows} as counted (key, spent, ends_at)
    values (${keyedHash(ctx, name, key)}, 1, ${later(ctx.now(), seconds * 1000).toISOString()})
    on conflict (key) do update set
      spent = case when counted.ends_at <= ${now} then 1 else counted.spent + 1 end,
      ends_at = case when counted.ends_at <= ${now} then excluded.ends_at else counted.ends_at end
    returning spent, ceil(extract(epoch from ends_at - ${now}::timestamptz))::int as "waitSeconds"
      ${"inTransaction" in ctx ? sql`` : WITHOUT_FLUSH}`);
  const { spent, waitSeconds } = present(row, "the rate's window");
  if (spent <= points) return null;
  const period = seconds === 60 ? "a minute" : `in ${seconds / 60} minutes`;
  return {
    ...refuse("rate_limited", "rate_limited", `Too many ${what}: the limit is ${points} ${period}.`),
    retryAfterSeconds: waitSeconds,
  };
}

/** Starts the count afresh, as a successful sign-in does for its account. */
export async function resetRate(ctx: Ctx, name: RateName, key: string): Promise<void> {
  await ctx.db.delete(rateWindows).where(eq(rateWindows.key, keyedHash(ctx, name, key)));
}

export async function dropEndedRates(ctx: Ctx): Promise<void> {
  await ctx.db.delete(rateWindows).where(lte(rateWindows.endsAt, ctx.now()));
}
