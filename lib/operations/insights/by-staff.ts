import { eq } from "drizzle-orm";
import { gaps } from "@/drizzle/schema/insights";
import { DONE } from "@/lib/core/contracts/contract";
import { ok, type Result } from "@/lib/core/result";
import type { RemedyKind } from "@/lib/core/vocabulary/gaps";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { wake } from "@/lib/platform/chore";
import type { Tx } from "@/lib/platform/context";
import { gapChecksChore } from "./closing";
import { NO_SUCH_GAP } from "./read-gaps";
import { lockGaps, refreshGaps } from "./refresh";

async function changeGap(tx: Tx, id: string, changes: Partial<typeof gaps.$inferInsert>): Promise<boolean> {
  await lockGaps(tx);
  const changed = await tx.db.update(gaps).set(changes).where(eq(gaps.id, id)).returning({ id: gaps.id });
  if (changed.length > 0) await refreshGaps(tx, [id]);
  return changed.length > 0;
}

/** A dismissed gap goes on taking the messages that are like it, which keeps them off the list. */
export async function setDismissed(tx: Tx, staff: Staff, id: string, dismissed: boolean): Promise<Result<typeof DONE>> {
  if (!(await changeGap(tx, id, { dismissed }))) return NO_SUCH_GAP;
  await audit(tx, staff, dismissed ? "gaps.dismiss" : "gaps.restore", id);
  return ok(DONE);
}

/** The article, phrase or synonym has been saved, and audited, by its own route. */
export async function noteRemedy(tx: Tx, staff: Staff, id: string, remedy: RemedyKind): Promise<Result<typeof DONE>> {
  const noted = { remedy, remedyBy: staff.name, remedyAt: tx.now(), checkedAt: null, result: null };
  if (!(await changeGap(tx, id, noted))) return NO_SUCH_GAP;
  wake(tx, gapChecksChore.name);
  return ok(DONE);
}
