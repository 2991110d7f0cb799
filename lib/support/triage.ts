import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Priority } from "@/lib/core/vocabulary/cases";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Ctx } from "@/lib/platform/context";
import { addHistory, updateCase, withCase, withUnresolvedCase } from "./change-case";
import { atPriority } from "./deadlines";

/** Tags change one at a time, so that two people tagging at once both win. */
type Triage = { priority?: Priority; addTag?: string; removeTag?: string };

export function triageCase(ctx: Ctx, caseId: string, { priority, addTag, removeTag }: Triage): Promise<Result<null>> {
  return withCase(ctx, caseId, async (tx, row) => {
    const tags = [...new Set(addTag ? [...row.tags, addTag] : row.tags)].filter((tag) => tag !== removeTag);
    if (tags.length > LIMITS.tagsPerCase) {
      return refuse("invalid", "too_many_tags", `A case is limited to ${LIMITS.tagsPerCase} tags.`);
    }
    const ranked = priority && row.status !== "resolved" ? await atPriority(tx, row, priority) : {};
    await updateCase(tx, caseId, { tags, ...ranked, lastActivityAt: row.lastActivityAt });
    return ok(null);
  });
}

/** Null wakes it. Deadlines keep running: snoozing is for the team's attention, and the buyer still waits. */
export function snoozeCase(ctx: Ctx, caseId: string, staff: Staff, until: Date | null): Promise<Result<null>> {
  return withUnresolvedCase(ctx, caseId, async (tx, row) => {
    if (until && row.hold) return refuse("conflict", "case_held", "A case on hold cannot be snoozed.");
    if (until && until <= tx.now()) return refuse("invalid", "snooze_in_past", "Choose a time in the future.");
    if (!until && row.status === "open") return ok(null);
    await updateCase(tx, caseId, { status: until ? "snoozed" : "open", snoozedUntil: until });
    await addHistory(tx, row, until ? "snoozed" : "woken", { by: staff, until: until?.toISOString() });
    return ok(null);
  });
}
