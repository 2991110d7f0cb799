import { and, eq, isNull, lte, notInArray } from "drizzle-orm";
import { alerts } from "@/drizzle/schema/operations";
import type { HealthCheck } from "@/lib/core/contracts/health";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { notifyStaff } from "@/lib/support/notifications/notify";
import { runChecks } from "./checks";
import { takeReadings } from "./readings";

/** A restart or an import leaves a backlog that clears by itself, and nobody should be woken for it. */
export const ALERT_PATIENCE_MS = 60_000;

function tell(tx: Tx, { name, status }: HealthCheck, title: string): Promise<void> {
  tx.log.warn({ check: name, status }, "A health check changed");
  return notifyStaff(tx, {
    kind: "alert",
    title,
    path: "/console/health",
    data: { check: name, failing: status === "failing" },
  });
}

async function raise(tx: Tx, check: HealthCheck): Promise<void> {
  await tx.db.insert(alerts).values({ name: check.name, since: tx.now() }).onConflictDoNothing();
  const [due] = await tx.db
    .update(alerts)
    .set({ toldAt: tx.now() })
    .where(
      and(eq(alerts.name, check.name), isNull(alerts.toldAt), lte(alerts.since, later(tx.now(), -ALERT_PATIENCE_MS))),
    )
    .returning();
  if (due) await tell(tx, check, `Health check failing: ${check.label.toLowerCase()}. ${check.detail}`);
}

async function clear(tx: Tx, check: HealthCheck): Promise<void> {
  const [ended] = await tx.db.delete(alerts).where(eq(alerts.name, check.name)).returning();
  if (ended?.toldAt) await tell(tx, check, `Health check recovered: ${check.label.toLowerCase()}.`);
}

/** Tells staff once that a check is failing and once that it has recovered, however many replicas look. */
async function watchHealth(app: Ctx): Promise<void> {
  const checks = await runChecks(app, await takeReadings(app));
  await transact(app, async (tx) => {
    for (const check of checks) await (check.status === "failing" ? raise : clear)(tx, check);
    // A store's checks go when it is disconnected, and the next store's must be told afresh.
    const names = checks.map(({ name }) => name);
    await tx.db.delete(alerts).where(notInArray(alerts.name, names));
  });
}

export const healthChore: Chore = { name: "health", everyMs: 30_000, run: watchHealth };
