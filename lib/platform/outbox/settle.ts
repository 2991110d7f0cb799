import { and, desc, eq, inArray, ne } from "drizzle-orm";
import { outbox } from "@/drizzle/schema/platform";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import { wake } from "@/lib/platform/chore";
import { later, type Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import type { Attempt, EffectHandler, EffectHandlers } from "./effect";
import { OUTBOX_CHORE } from "./enqueue";

export type OutboxRow = typeof outbox.$inferSelect;

const DEFAULT_ATTEMPTS = 8;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 6 * 3600_000;

function backoffMs(attempts: number): number {
  return Math.min(FIRST_RETRY_MS * 4 ** (attempts - 1), LONGEST_RETRY_MS) * (0.75 + Math.random() / 4);
}

async function update(tx: Tx, id: string, fields: Partial<OutboxRow>): Promise<void> {
  await tx.db
    .update(outbox)
    .set({ dueAt: null, leaseToken: null, updatedAt: tx.now(), ...fields })
    .where(eq(outbox.id, id));
  publish(tx, "outbox");
}

/** Runs the undo of a finished effect that is no longer wanted. Any other is left as it is. */
export async function undoEffect(
  tx: Tx,
  { effect, undo }: Pick<EffectHandler, "effect" | "undo">,
  dedupeKey: string,
): Promise<void> {
  if (undo === "irreversible") throw new Error(`${effect.kind} cannot be undone`);
  const [row] = await tx.db
    .select()
    .from(outbox)
    .where(and(eq(outbox.dedupeKey, dedupeKey), eq(outbox.status, "done")))
    .for("no key update");
  if (!row) return;
  await undo.with(tx, effect.payload.parse(row.payload), row.result ?? {});
  await update(tx, row.id, { status: "undone" });
}

/** Undoes the saga's finished steps, last first, and drops those not begun. Returns the kinds left standing. */
async function compensate(tx: Tx, handlers: EffectHandlers, failed: OutboxRow): Promise<string[]> {
  if (failed.saga === null) return [];
  const steps = await tx.db
    .select()
    .from(outbox)
    .where(
      and(
        eq(outbox.saga, failed.saga),
        ne(outbox.id, failed.id),
        inArray(outbox.status, ["pending", "running", "unknown", "done"]),
      ),
    )
    .orderBy(desc(outbox.sequence))
    .for("no key update");
  const notUndone: string[] = [];
  for (const step of steps) {
    const { undo, effect } = present(handlers.get(step.kind), `a handler for ${step.kind}`);
    if (step.status === "pending") {
      await update(tx, step.id, { status: "cancelled" });
    } else if (step.status !== "done" || undo === "irreversible") {
      notUndone.push(step.kind);
    } else {
      await undo.with(tx, effect.payload.parse(step.payload), step.result ?? {});
      await update(tx, step.id, { status: "undone" });
    }
  }
  return notUndone;
}

/** Records how an attempt went, with the handler's own writes. The caller holds the row's lock. */
export async function record(
  tx: Tx,
  handlers: EffectHandlers,
  row: OutboxRow,
  attempt: Attempt<object>,
): Promise<void> {
  const handler: EffectHandler = present(handlers.get(row.kind), `a handler for ${row.kind}`);
  const payload = handler.effect.payload.parse(row.payload);
  const spent = row.attempts >= (handler.maxAttempts ?? DEFAULT_ATTEMPTS);
  const after = (ms = backoffMs(row.attempts)): Date => later(tx.now(), ms);

  if (attempt.outcome === "done") {
    const forgotten = handler.forgetsPayload && { payload: {} };
    await update(tx, row.id, { status: "done", result: attempt.result, error: null, ...forgotten });
    await handler.onDone?.(tx, payload, attempt.result);
  } else if (attempt.outcome === "unknown") {
    // Never a failure, however often it happens: an undo or a blind retry could double the effect.
    // A look-up is harmless, so it goes on until it finds out.
    const waits = handler.whenUnknown === "await-status" || (spent && handler.whenUnknown === "resend");
    await update(tx, row.id, {
      status: "unknown",
      error: attempt.reason,
      dueAt: waits ? null : after(attempt.afterMs),
    });
  } else if (attempt.outcome === "retry" && !spent) {
    await update(tx, row.id, { status: "pending", error: attempt.reason, dueAt: after(attempt.afterMs) });
  } else {
    await update(tx, row.id, { status: "failed", error: attempt.reason });
    const notUndone = await compensate(tx, handlers, row);
    await handler.onFailed?.(tx, payload, { reason: attempt.reason, notUndone });
  }
}

export async function lockEffect(tx: Tx, id: string): Promise<OutboxRow | null> {
  const [row] = await tx.db.select().from(outbox).where(eq(outbox.id, id)).for("no key update");
  return row ?? null;
}

/** Settles an effect in flight or of unknown outcome from outside: a status from the service, or staff's finding. */
export async function settleEffect(
  tx: Tx,
  handlers: EffectHandlers,
  id: string,
  attempt: Attempt<object>,
): Promise<Result<null>> {
  const row = await lockEffect(tx, id);
  if (!row || !handlers.has(row.kind))
    return refuse("not_found", "effect_not_found", "There is no such outside effect.");
  if (row.status !== "unknown" && row.status !== "running")
    return refuse("conflict", "effect_settled", "Its outcome is already known.");
  await record(tx, handlers, row, attempt);
  wake(tx, OUTBOX_CHORE);
  return ok(null);
}

/** Gives a failed effect, or one that staff have found did not happen, a fresh set of attempts. */
export async function retryEffect(tx: Tx, id: string): Promise<Result<null>> {
  const row = await lockEffect(tx, id);
  if (!row) return refuse("not_found", "effect_not_found", "There is no such outside effect.");
  if (!["failed", "unknown", "pending"].includes(row.status))
    return refuse("conflict", "effect_not_failed", "Only a failed or waiting effect can be retried.");
  if (row.status === "failed" && row.saga !== null) {
    return refuse(
      "conflict",
      "effect_compensated",
      "Its failure has been undone already, so it must be started again from the order.",
    );
  }
  await update(tx, id, { status: "pending", attempts: 0, dueAt: tx.now() });
  wake(tx, OUTBOX_CHORE);
  return ok(null);
}
