import { lte, or } from "drizzle-orm";
import { cases } from "@/drizzle/schema/support";
import { ok } from "@/lib/core/result";
import type { Chore } from "@/lib/platform/chore";
import type { Ctx, Tx } from "@/lib/platform/context";
import { addHistory, updateCase, withUnresolvedCase } from "./change-case";
import { notifyAboutCase } from "./notifications/notify";
import type { CaseRow } from "./queries";

const BATCH = 200;

/** Reads the locked row again, so that of several replicas only one acts. */
async function ring(tx: Tx, row: CaseRow): Promise<void> {
  const now = tx.now();
  if (row.snoozedUntil && row.snoozedUntil <= now) {
    await updateCase(tx, row.id, { status: "open", snoozedUntil: null, waitingSince: now });
    await addHistory(tx, row, "woken");
  }
  if (row.alarmAt && row.alarmAt <= now) {
    const first = row.alarmAt < row.resolutionDueAt;
    await updateCase(tx, row.id, { alarmAt: first ? row.resolutionDueAt : null, lastActivityAt: row.lastActivityAt });
    await addHistory(tx, row, "deadline_missed", { deadline: first ? "first_response" : "resolution" });
    await notifyAboutCase(tx, row, "deadline_missed");
  }
}

/** Wakes snoozed cases and reports each missed deadline once. */
async function runCaseTimers(app: Ctx): Promise<void> {
  const now = app.now();
  const due = await app.db
    .select({ id: cases.id })
    .from(cases)
    .where(or(lte(cases.snoozedUntil, now), lte(cases.alarmAt, now)))
    .limit(BATCH);
  for (const { id } of due) await withUnresolvedCase(app, id, async (tx, row) => ok(await ring(tx, row)));
}

export const caseTimersChore: Chore = { name: "case-timers", everyMs: 15_000, run: runCaseTimers };
