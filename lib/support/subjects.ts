import { and, eq } from "drizzle-orm";
import { caseSubjects } from "@/drizzle/schema/support";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { Ctx, Tx } from "@/lib/platform/context";
import { addHistory, signalCase, withUnresolvedCase } from "./change-case";
import type { CaseRow } from "./queries";

/** The caller holds the locks. A pause by staff is signalled, since no turn is under way to tell the buyer. */
export async function markPaused(tx: Tx, row: CaseRow, subject: Subject, by?: Staff): Promise<void> {
  const changed = await tx.db
    .insert(caseSubjects)
    .values({ caseId: row.id, type: subject.type, subjectId: subject.id, paused: true })
    .onConflictDoUpdate({
      target: [caseSubjects.caseId, caseSubjects.type, caseSubjects.subjectId],
      set: { paused: true },
      setWhere: eq(caseSubjects.paused, false),
    })
    .returning();
  if (changed.length === 0) return;
  await addHistory(tx, row, "subject_paused", { subject, by });
  if (by) await signalCase(tx, row, { type: "subject_paused", caseId: row.id, subject });
}

/** Says what a case is about, and pauses nothing. The caller holds the locks. */
export async function linkSubject(tx: Tx, { id: caseId }: CaseRow, { type, id: subjectId }: Subject): Promise<void> {
  await tx.db.insert(caseSubjects).values({ caseId, type, subjectId, paused: false }).onConflictDoNothing();
}

export function pauseSubject(ctx: Ctx, caseId: string, staff: Staff, subject: Subject): Promise<Result<null>> {
  return withUnresolvedCase(ctx, caseId, async (tx, row) => {
    await markPaused(tx, row, subject, staff);
    return ok(null);
  });
}

export function handBack(ctx: Ctx, caseId: string, staff: Staff, subject: Subject): Promise<Result<null>> {
  return withUnresolvedCase(ctx, caseId, async (tx, row) => {
    const changed = await tx.db
      .update(caseSubjects)
      .set({ paused: false })
      .where(
        and(
          eq(caseSubjects.caseId, caseId),
          eq(caseSubjects.type, subject.type),
          eq(caseSubjects.subjectId, subject.id),
          eq(caseSubjects.paused, true),
        ),
      )
      .returning();
    if (changed.length === 0) return refuse("conflict", "not_paused", "This case has not paused that.");
    await addHistory(tx, row, "subject_returned", { subject, by: staff });
    await signalCase(tx, row, { type: "subject_returned", caseId, subject });
    return ok(null);
  });
}
