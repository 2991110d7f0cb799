import { eq, sql } from "drizzle-orm";
import { storeConnections } from "@/drizzle/schema/stores";
import type { StoreView } from "@/lib/core/contracts/store";
import { ok, type Result, refuse } from "@/lib/core/result";
import { storeSetting } from "@/lib/core/settings/store";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { wake } from "@/lib/platform/chore";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { readStoreView } from "@/lib/stores/connected/view";

export const SWEEP_CHORE = "store-sweep";

/** However many webhooks ask for one, sweeps begin no closer together than this. */
const LEAST_GAP = sql`interval '5 seconds'`;

/** With the policies and webhooks too. It follows any sweep that is running, and ends a pause after a failure. */
export async function askForWholeSweep(ctx: Ctx, key: string): Promise<void> {
  const { leaseToken, leaseUntil } = storeConnections;
  await ctx.db
    .update(storeConnections)
    .set({
      wholeWanted: true,
      checkedAt: null,
      leaseUntil: sql`case when ${leaseToken} is not null then ${leaseUntil} end`,
    })
    .where(eq(storeConnections.key, key));
  wake(ctx, SWEEP_CHORE);
  publish(ctx, "store");
}

/** For changes that the store has told of, and that are not read one by one. */
export async function askForSweep(ctx: Ctx, key: string): Promise<void> {
  const { sweepDueAt, syncedAt } = storeConnections;
  const soon = sql`greatest(${ctx.now().toISOString()}::timestamptz, ${syncedAt} + ${LEAST_GAP})`;
  await ctx.db
    .update(storeConnections)
    .set({ sweepDueAt: sql`least(${sweepDueAt}, ${soon})`, catalogNoticeAt: ctx.now() })
    .where(eq(storeConnections.key, key));
  wake(ctx, SWEEP_CHORE);
}

export function syncStore(app: Ctx, staff: Staff): Promise<Result<StoreView>> {
  return transact(app, async (tx) => {
    const { connection } = await readFreshSetting(tx, storeSetting);
    if (!connection) return refuse("conflict", "no_store", "No store is connected.");
    await askForWholeSweep(tx, connection.key);
    await audit(tx, staff, "store.sync", connection.key, { name: connection.name });
    return ok(await readStoreView(tx));
  });
}
