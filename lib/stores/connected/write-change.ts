import { and, eq, isNull, lte, or } from "drizzle-orm";
import { storeChanges } from "@/drizzle/schema/orders";
import { lockOrder } from "@/lib/commerce/orders/change-order";
import type { Order, StoreChangeRow } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { changedSince, isMet } from "@/lib/commerce/orders/store-changes/bound";
import { type Ending, endStoreChange } from "@/lib/commerce/orders/store-changes/end";
import { WRITE_TO_STORE } from "@/lib/commerce/orders/store-changes/submit";
import { TIMES } from "@/lib/core/limits";
import type { Connection } from "@/lib/core/settings/store";
import type { StoreChange } from "@/lib/core/vocabulary/store-changes";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import type { Attempt, EffectHandler, EffectRun } from "@/lib/platform/outbox/effect";
import { readConnection, withRemote } from "./connection";
import { copyOrder } from "./copy-order";
import type { Progress, Remote, RemoteOrder } from "./remote";
import { StoreTrouble } from "./send";

type Payload = { orderId: string; changeId: string };
type Outcome = Attempt<Partial<Ending>>;
type Write = {
  app: Ctx;
  connection: Connection;
  remote: Remote;
  remoteId: string;
  row: StoreChangeRow;
  change: StoreChange;
};

const VANISHED = "The store began it, and no longer shows it. Look at the payment before doing it again.";
const DONE: Outcome = { outcome: "done", result: { status: "done" } };

/** A no is an answer like any other, and no fault of the outbox's. */
function refused(why: Omit<Extract<Ending, { status: "failed" }>, "status">): Outcome {
  return { outcome: "done", result: { status: "failed", ...why } };
}

function notShownYet(): Outcome {
  return { outcome: "unknown", reason: "The store does not show it yet", afterMs: TIMES.storeLookUpMs };
}

/** Reads the live order into its copy, and asks what it shows of the change. */
async function look({
  app,
  connection,
  remote,
  remoteId,
  row,
  change,
}: Write): Promise<{ live: RemoteOrder; copy: Order; progress: Progress } | null> {
  const readAt = app.now();
  const live = await remote.readOrder(remoteId);
  const copy = live && (await copyOrder(app, connection, live, readAt));
  if (!live || !copy) return null;
  // Staff may have made just this refund in the store, and the copy has then settled it.
  const isPaidBack =
    change.type === "refund" && copy.refunds.some(({ id, status }) => id === row.refundId && status === "refunded");
  const progress = await remote.lookUp(live, change, row.id);
  return { live, copy, progress: isPaidBack && progress === "not_done" ? "done" : progress };
}

function mark(app: Ctx, { id }: StoreChangeRow, fields: Partial<StoreChangeRow>): Promise<unknown> {
  return app.db.update(storeChanges).set(fields).where(eq(storeChanges.id, id));
}

/** A call that got no answer may still be running at the store, and so may a worker that has lost its lease. */
async function claimWrite(app: Ctx, { id }: StoreChangeRow): Promise<boolean> {
  const { writtenAt, status } = storeChanges;
  const isQuiet = or(isNull(writtenAt), lte(writtenAt, later(app.now(), -TIMES.storeWriteSettleMs)));
  const claimed = await app.db
    .update(storeChanges)
    .set({ writtenAt: app.now() })
    .where(and(eq(storeChanges.id, id), eq(status, "submitted"), eq(storeChanges.accepted, false), isQuiet))
    .returning({ id: storeChanges.id });
  return claimed.length > 0;
}

async function send(write: Write, live: RemoteOrder): Promise<Outcome> {
  const { app, remote, row, change } = write;
  if (!(await claimWrite(app, row))) return notShownYet();
  row.writtenAt = app.now();
  const answer = await remote.change(live, change, row.id).catch(async (error: unknown) => {
    // The store turned that call away, so nothing is left running there to wait for.
    if (error instanceof StoreTrouble && error.kind !== "down")
      await mark(app, row, { writtenAt: later(app.now(), -TIMES.storeWriteSettleMs) });
    throw error;
  });
  await app.crashPoint("after_store_write");
  // Kept before anything else can fail: a gateway may have moved the money and still have said no.
  await mark(app, row, answer.ok ? { accepted: true } : { note: answer.message });
  const progress = (await look(write))?.progress;
  if (progress === "done") return DONE;
  if (answer.ok || progress === "running") return notShownYet();
  return refused({ note: progress === "begun" ? `Only part of it was done. ${answer.message}` : answer.message });
}

async function advance(write: Write): Promise<Outcome> {
  const { app, row } = write;
  const seen = await look(write);
  if (!seen) return refused({ note: "The store no longer has this order." });
  const { live, copy, progress } = seen;
  if (progress === "done") return DONE;
  if (progress === "running" && row.note === null) await mark(app, row, { note: VANISHED });
  if (progress === "not_done" && row.note !== null) return refused({ note: row.note });
  const sinceMs = row.writtenAt ? app.now().getTime() - row.writtenAt.getTime() : null;
  if (row.accepted && (sinceMs ?? 0) > TIMES.storeShowsWithinMs)
    return refused({ note: "The store accepted it, and still does not show it. Check there before doing it again." });
  if (sinceMs !== null && (row.accepted || progress === "running" || sinceMs < TIMES.storeWriteSettleMs))
    return notShownYet();
  // Our own first steps have changed the bound facts of a change that is begun.
  const changed = progress === "begun" && row.writtenAt ? [] : changedSince(app, copy, row.bound);
  if (changed.length > 0 && isMet(copy, row.change)) return DONE;
  return changed.length > 0 ? refused({ changed }) : send(write, live);
}

/** Null while the return that it names is still being opened. */
function afterItsReturn({ storeChanges: all }: Order, change: StoreChange): StoreChange | null {
  const opened = "returnKey" in change ? all.find(({ id }) => id === change.returnKey) : undefined;
  if (opened?.status === "submitted") return null;
  return change.type === "refund" && opened?.status !== "done" ? { ...change, returnKey: null } : change;
}

/** Every attempt looks before it writes, so a first try and a look-up after a crash are the same work. */
async function carryOut(app: Ctx, { payload: { orderId, changeId } }: EffectRun<Payload>): Promise<Outcome> {
  const [connection, order] = await Promise.all([readConnection(app), readOrder(app, orderId)]);
  const row = order?.storeChanges.find(({ id, status }) => id === changeId && status === "submitted");
  if (!order || !row) return { outcome: "done", result: {} };
  const { remoteId } = order;
  if (!connection || !remoteId) return refused({ note: "The store has been disconnected." });
  const change = afterItsReturn(order, row.change);
  if (!change) return { outcome: "retry", reason: "Its return is still being opened" };
  try {
    return await withRemote(app, connection, (remote) => advance({ app, connection, remote, remoteId, row, change }));
  } catch (error) {
    if (!(error instanceof StoreTrouble)) throw error;
    const { message: reason, retryAfterMs: afterMs } = error;
    if (row.writtenAt) return { outcome: "unknown", reason, afterMs };
    return error.kind === "revoked" ? refused({ note: reason }) : { outcome: "retry", reason, afterMs };
  }
}

async function end(tx: Tx, { orderId, changeId }: Payload, ending: Ending): Promise<void> {
  const order = await lockOrder(tx, orderId);
  const row = order?.storeChanges.find(({ id, status }) => id === changeId && status === "submitted");
  if (order && row) await endStoreChange(tx, order, row, ending);
}

export const storeChangeHandler: EffectHandler<Payload, Partial<Ending>> = {
  effect: WRITE_TO_STORE,
  perform: carryOut,
  whenUnknown: {
    // It has done all that `perform` would, so it must not ask for that as well.
    async lookUp(app, run) {
      const attempt = await carryOut(app, run);
      return attempt.outcome === "retry" ? { ...attempt, outcome: "unknown" } : attempt;
    },
  },
  undo: "irreversible",
  // Staff who settle it by hand, having looked in the store, give no result.
  onDone: (tx, payload, result) => end(tx, payload, { status: "done", ...result } as Ending),
  onFailed: (tx, payload, { reason }) => end(tx, payload, { status: "failed", note: reason }),
};
