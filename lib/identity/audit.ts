import { auditLog } from "@/drizzle/schema/identity";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";

/**
 * Records who did what, in the transaction that does it. `staff` is null for the command line, `action` is
 * `area.verb` and `target` an id. The log outlives erasure, so `detail` must hold no buyer's personal data.
 */
export async function audit(
  tx: Tx,
  staff: Pick<Staff, "id" | "name"> | null,
  action: string,
  target: string,
  detail: Record<string, unknown> = {},
): Promise<void> {
  await tx.db
    .insert(auditLog)
    .values({ staffId: staff?.id, staffName: staff?.name, action, target, detail, at: tx.now() });
  publish(tx, "staff");
}
