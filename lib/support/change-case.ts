import { eq, sql } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { caseHistory, cases, type HistoryDetail } from "@/drizzle/schema/support";
import { present, type Result, refuse } from "@/lib/core/result";
import type { HistoryKind } from "@/lib/core/vocabulary/cases";
import type { Signal } from "@/lib/core/vocabulary/signal";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { postSignal } from "@/lib/journal/append";
import { lockConversation } from "@/lib/journal/conversations";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { type CaseRow, readCase } from "./queries";

export const NO_SUCH_CASE = refuse("not_found", "case_not_found", "There is no such case.");
export const CASE_RESOLVED = refuse("conflict", "case_resolved", "This case is already resolved.");

/** Runs `work` in a transaction that holds the conversation's lock and then the case's. */
export function withCase<T>(
  ctx: Ctx,
  caseId: string,
  work: (tx: Tx, row: CaseRow) => Promise<Result<T>>,
): Promise<Result<T>> {
  return transact(ctx, async (tx) => {
    const conversationId = (await readCase(tx, caseId))?.conversationId;
    if (conversationId) await lockConversation(tx, conversationId);
    const [row] = await tx.db.select().from(cases).where(eq(cases.id, caseId)).for("no key update");
    return row ? work(tx, row) : NO_SUCH_CASE;
  });
}

export function withUnresolvedCase<T>(
  ctx: Ctx,
  caseId: string,
  work: (tx: Tx, row: CaseRow) => Promise<Result<T>>,
): Promise<Result<T>> {
  return withCase(ctx, caseId, async (tx, row) => (row.status === "resolved" ? CASE_RESOLVED : work(tx, row)));
}

/** The caller holds the case's lock. */
export async function updateCase(
  tx: Tx,
  id: string,
  fields: Partial<Omit<CaseRow, "id" | "number">>,
): Promise<CaseRow> {
  const [row] = await tx.db
    .update(cases)
    .set({ lastActivityAt: tx.now(), ...fields })
    .where(eq(cases.id, id))
    .returning();
  publish(tx, "cases");
  return present(row, "the case");
}

export type CaseEvent = HistoryDetail & { by?: Staff; dedupeKey?: string };

/** False if `dedupeKey` was used before. */
export async function addHistory(
  tx: Tx,
  row: Pick<CaseRow, "id" | "conversationId">,
  kind: HistoryKind,
  { by, dedupeKey, ...detail }: CaseEvent = {},
): Promise<boolean> {
  const afterPosition = sql`coalesce((select saved from ${conversations} where id = ${row.conversationId}), 0)`;
  const added = await tx.db
    .insert(caseHistory)
    .values({ caseId: row.id, kind, staffId: by?.id, detail, afterPosition, dedupeKey, at: tx.now() })
    .onConflictDoNothing()
    .returning({ id: caseHistory.id });
  publish(tx, "cases");
  return added.length > 0;
}

export async function signalCase(tx: Tx, { conversationId }: CaseRow, signal: Signal): Promise<void> {
  if (conversationId) await postSignal(tx, conversationId, signal);
}
