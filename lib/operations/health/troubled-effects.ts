import { and, desc, inArray, isNotNull } from "drizzle-orm";
import { outbox } from "@/drizzle/schema/platform";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { listTroubledEffectsContract, TroubledEffect } from "@/lib/core/contracts/health";
import { type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { lockEffect, retryEffect } from "@/lib/platform/outbox/settle";
import { createRedactor } from "@/lib/platform/redaction/redact-text";

const TROUBLED: TroubledEffect["status"][] = ["pending", "unknown", "failed"];

export async function listTroubledEffects(
  ctx: Ctx,
  { cursor, limit }: QueryOf<typeof listTroubledEffectsContract>,
): Promise<Page<TroubledEffect>> {
  const { id, sequence, kind, status, attempts, error, conversationId, saga, dueAt, createdAt } = outbox;
  const rows = await ctx.db
    .select({ id, sequence, kind, status, attempts, error, conversationId, saga, dueAt, createdAt })
    .from(outbox)
    .where(and(inArray(status, TROUBLED), isNotNull(error), pastCursor(cursor, "desc", [sequence, "integer"])))
    .orderBy(desc(sequence))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, (row) => [row.sequence]);
  return {
    next,
    items: items.map(({ sequence: _, saga, dueAt, ...row }) => ({
      ...row,
      status: row.status as TroubledEffect["status"],
      error: createRedactor().redact(row.error ?? ""),
      retryable: row.status !== "failed" || saga === null,
      nextAttemptAt: dueAt?.toISOString() ?? null,
      createdAt: row.createdAt.toISOString(),
    })),
  };
}

/** An effect of unknown outcome may have happened, so it is never retried blindly. */
export async function retryByStaff(tx: Tx, staff: Staff, id: string, finding?: string): Promise<Result<null>> {
  const effect = await lockEffect(tx, id);
  if (effect?.status === "unknown" && !finding)
    return refuse(
      "conflict",
      "outcome_unknown",
      "It may have happened. Check with the outside service, and say what you found.",
    );
  const retried = await retryEffect(tx, id);
  if (retried.ok)
    await audit(tx, staff, "outbox.retry", id, {
      kind: effect?.kind,
      finding: finding && createRedactor().redact(finding),
    });
  return retried;
}
