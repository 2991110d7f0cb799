import { sql } from "drizzle-orm";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later } from "@/lib/platform/context";
import { connect } from "@/lib/platform/db/connect";
import { transact } from "@/lib/platform/db/transact";
import { openCase } from "@/lib/support/open-case";
import { compareWithStore } from "./compare-store";
import { findMismatches, type Mismatch } from "./find-mismatches";

const DAY_MS = 24 * 3600_000;

async function reconcile(app: Ctx, since?: Date): Promise<void> {
  // It locks nothing, and years of orders take longer to compare than the pools allow a query.
  const { db, client } = connect(app.env.DATABASE_URL, { max: 1, deadlineSeconds: 310 });
  const mismatches = await transact({ ...app, db }, async (tx) => {
    await tx.db.execute(sql`set local statement_timeout = '5min'`);
    return findMismatches(tx, since);
  }).finally(() => client.end());
  await raise(app, mismatches);
}

/** Raises each mismatch once, and repairs nothing. A broken invariant also stops its conversation. */
async function raise(app: Ctx, mismatches: Mismatch[]): Promise<void> {
  for (const { check, key, invariant, what, orderId, number, conversationId } of mismatches) {
    if (app.stopping.aborted) return;
    await transact(app, (tx) =>
      openCase(tx, {
        conversationId: invariant ? conversationId : null,
        rule: "reconciler",
        title: `${number === null ? "Records" : `Order ${number}`}: ${what}`,
        subject: orderId === null ? undefined : { type: "order", id: orderId },
        hold: invariant ? "system" : undefined,
        priority: "high",
        dedupeKey: `mismatch:${check}:${key}`,
      }),
    );
  }
}

export const RECONCILER_CHORES: Chore[] = [
  { name: "reconcile", everyMs: 5 * 60_000, run: (app) => reconcile(app, later(app.now(), -2 * DAY_MS)) },
  { name: "reconcile-all", everyMs: DAY_MS, run: (app) => reconcile(app) },
  {
    name: "reconcile-store",
    everyMs: 3600_000,
    run: async (app) => raise(app, await compareWithStore(app, later(app.now(), -2 * DAY_MS))),
  },
];
