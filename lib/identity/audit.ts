import { sql } from "drizzle-orm";
import { auditLog } from "@/drizzle/schema/identity";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";

/**
 * Records who did what, in the transaction that does it. `staff` is null for the command line and has no id for a rule, `action` is
 * `area.verb` and `target` an id. The log outlives erasure, so `detail` must hold no buyer's personal data.
 */
export async function audit(
  tx: Tx,
  staff: { id: Staff["id"] | null; name: string } | null,
  action: string,
  target: string,
  detail: Record<string, unknown> = {},
): Promise<void> {
  await tx.db
    .insert(auditLog)
    .values({ staffId: staff?.id, staffName: staff?.name, action, target, detail, at: tx.now() });
  publish(tx, "staff");
}

/** An amount whose entry names no currency is read in the shop's. Before that changes, such entries are given theirs. */
export async function noteCurrencyInAudit(tx: Tx, currency: string): Promise<void> {
  await tx.db
    .update(auditLog)
    .set({ detail: sql`${auditLog.detail} || jsonb_build_object('currency', ${currency}::text)` })
    .where(sql`${auditLog.detail} -> 'currency' is null and ${auditLog.detail}::text like '%Minor"%'`);
}
