import { eq } from "drizzle-orm";
import { caseSubjects } from "@/drizzle/schema/support";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Ctx, Tx } from "@/lib/platform/context";
import { addHistory, NO_SUCH_CASE, signalCase, updateCase, withCase } from "./change-case";
import { readCase } from "./queries";

/** Resolving again changes nothing, so the buyer is asked for a rating once. */
export function resolveCase(ctx: Ctx, caseId: string, staff: Staff): Promise<Result<null>> {
  return withCase(ctx, caseId, async (tx, row) => {
    if (row.status === "resolved") return ok(null);
    if (row.hold) return refuse("conflict", "case_held", "A case on hold cannot be resolved. Release the hold first.");
    const settled = { snoozedUntil: null, waitingSince: null, alarmAt: null };
    await updateCase(tx, caseId, { status: "resolved", resolvedAt: tx.now(), ...settled });
    await tx.db.update(caseSubjects).set({ paused: false }).where(eq(caseSubjects.caseId, caseId));
    await addHistory(tx, row, "resolved", { by: staff });
    await signalCase(tx, row, { type: "case_resolved", caseId });
    return ok(null);
  });
}

/** The first rating stands. The caller holds the conversation's lock. */
export async function rateCase(tx: Tx, conversationId: string, caseId: string, rating: number): Promise<Result<null>> {
  const row = await readCase(tx, caseId);
  if (row?.conversationId !== conversationId || row.status !== "resolved") return NO_SUCH_CASE;
  if (row.rating !== null) return refuse("conflict", "already_rated", "This case has been rated already.");
  await updateCase(tx, caseId, { rating });
  await addHistory(tx, row, "rated", { rating });
  return ok(null);
}
