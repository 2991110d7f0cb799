import { and, eq, gt, isNotNull, isNull, lt } from "drizzle-orm";
import { type Sweep, storeProducts } from "@/drizzle/schema/stores";
import { analyseAfter } from "@/lib/commerce/catalog/write-changes";
import type { Connection } from "@/lib/core/settings/store";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { type ConnectionRow, readConnection, withRemote } from "@/lib/stores/connected/connection";
import { sweepOrders } from "@/lib/stores/connected/orders";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { noteUnannounced } from "@/lib/stores/connected/webhooks/subscribe";
import { SWEEP_CHORE } from "./ask-for-sweep";
import { dropWithdrawn, mirrorProducts, refreshProducts } from "./mirror";
import { LeaseLost, SweepLease } from "./sweep-lease";
import { keepUp } from "./upkeep";

const MINUTE_MS = 60_000;
export const SWEEP_EVERY_MS = 2 * MINUTE_MS;
export const UPKEEP_EVERY_MS = 10 * MINUTE_MS;
const WHOLE_EVERY_MS = 24 * 60 * MINUTE_MS;
/** For a store whose clock is behind ours, or whose lists are behind its records. */
const OVERLAP_MS = 2 * MINUTE_MS;
/** A count that a whole sweep did not put right is let be for this long. */
const GAP_PATIENCE_MS = 60 * MINUTE_MS;
const UNLISTED_AT_ONCE = 20;
const FIRST_PAUSE_MS = 2000;
/** By then the cursor itself may be what the store refuses, so the sweep begins again. */
const FAILURES_OF_ONE_SWEEP = 10;

type Run = { app: Ctx; connection: Connection; lease: SweepLease };

function isPast(app: Ctx, at: Date | null, ms: number): boolean {
  return at === null || later(at, ms) <= app.now();
}

async function begin({ app, connection, lease }: Run): Promise<Sweep> {
  if (isPast(app, lease.row.checkedAt, UPKEEP_EVERY_MS)) {
    const { warnings, complete } = await keepUp(app, connection);
    // What failed is due again with the next periodic sweep.
    await lease.save({ warnings, checkedAt: later(app.now(), complete ? 0 : SWEEP_EVERY_MS - UPKEEP_EVERY_MS) });
  }
  const { wholeWanted, wholeSyncedAt, syncedAt } = lease.row;
  const isWhole = wholeWanted || !syncedAt || isPast(app, wholeSyncedAt, WHOLE_EVERY_MS);
  const since = isWhole ? null : later(syncedAt, -OVERLAP_MS).toISOString();
  const total = since ? 0 : await withRemote(app, connection, (remote) => remote.countProducts());
  const sweep: Sweep = { beganAt: app.now().toISOString(), since, stage: "listing", cursor: null, done: 0, total };
  // What is asked for from here on gets a sweep of its own.
  await lease.save({ sweep, sweepDueAt: later(app.now(), SWEEP_EVERY_MS), ...(!since && { wholeWanted: false }) });
  return sweep;
}

/** Each step returns how far the sweep has got, or null at its end. */
async function readPage({ app, connection }: Run, sweep: Sweep): Promise<Sweep | null> {
  const listing = { since: sweep.since === null ? null : new Date(sweep.since), cursor: sweep.cursor };
  const readAt = app.now();
  const { items, next } = await withRemote(app, connection, (remote) => remote.listProducts(listing));
  const isPart = sweep.cursor !== null || next !== null;
  await noteUnannounced(app, connection.key, await mirrorProducts(app, connection.key, items, { readAt, isPart }));
  const done = sweep.done + items.length;
  // At the end, and each time that the catalogue may have doubled, so that the chat keeps up with a first sync.
  if (isPart && (next === null || Math.clz32(done) < Math.clz32(sweep.done))) {
    analyseAfter(app, done);
    publish(app, "catalog-words");
  }
  if (next !== null) return { ...sweep, done, cursor: next };
  return sweep.since === null ? { ...sweep, done, stage: "unlisted", cursor: null } : null;
}

async function askAfterUnlisted({ app, connection }: Run, sweep: Sweep): Promise<Sweep | null> {
  const { storeKey, remoteId, readAt, changedAt } = storeProducts;
  const unlisted = and(isNotNull(changedAt), lt(readAt, new Date(sweep.beganAt)), gt(remoteId, sweep.cursor ?? ""));
  const rows = await app.db
    .select({ remoteId })
    .from(storeProducts)
    .where(and(eq(storeKey, connection.key), unlisted))
    .orderBy(remoteId)
    .limit(UNLISTED_AT_ONCE);
  const ids = rows.map((row) => row.remoteId);
  const cursor = ids.at(-1);
  if (cursor === undefined) return null;
  await noteUnannounced(app, connection.key, await refreshProducts(app, connection, ids));
  return { ...sweep, cursor };
}

/** A list of changes shows no deletion, so it is the count that gives one away. */
async function finish({ app, connection, lease }: Run, sweep: Sweep): Promise<void> {
  const ofStore = eq(storeProducts.storeKey, connection.key);
  const counted = await withRemote(app, connection, (remote) => remote.countProducts());
  const gap = counted - (await app.db.$count(storeProducts, and(ofStore, isNotNull(storeProducts.changedAt))));
  const { countGap, wholeSyncedAt } = lease.row;
  const ended = { sweep: null, failures: 0, syncedAt: new Date(sweep.beganAt) };
  if (sweep.since !== null) {
    const isNews = gap !== 0 && (gap !== countGap || isPast(app, wholeSyncedAt, GAP_PATIENCE_MS));
    return lease.save({ ...ended, countGap: gap, ...(isNews && { wholeWanted: true }) });
  }
  const isLongGone = and(isNull(storeProducts.changedAt), lt(storeProducts.readAt, later(app.now(), -WHOLE_EVERY_MS)));
  await app.db.delete(storeProducts).where(and(ofStore, isLongGone));
  await transact(app, dropWithdrawn);
  await lease.save({ ...ended, wholeSyncedAt: ended.syncedAt, countGap: gap === countGap ? gap : 0 });
}

async function sweepOnce(run: Run): Promise<void> {
  const { app, connection, lease } = run;
  for (let sweep = lease.row.sweep ?? (await begin(run)); ; ) {
    if (app.stopping.aborted) return;
    const next: Sweep | null = await (sweep.stage === "listing" ? readPage : askAfterUnlisted)(run, sweep);
    if (!next) {
      await finish(run, sweep);
      break;
    }
    await lease.save({ sweep: { ...next, advancedAt: app.now().toISOString() }, failures: 0 });
    sweep = next;
  }
  // Last, and with a mark of their own, so that trouble with orders does not hold up the catalogue.
  const ordersSyncedAt = app.now();
  await sweepOrders(app, connection, later(lease.row.ordersSyncedAt ?? lease.row.connectedAt, -OVERLAP_MS));
  await lease.save({ ordersSyncedAt });
}

/** A throttle is no failure: a large catalogue meets many. Refused credentials are tried on like any other trouble. */
function pauseAfter(app: Ctx, { failures, sweep }: ConnectionRow, error: unknown): Partial<ConnectionRow> {
  const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** failures, SWEEP_EVERY_MS);
  if (error instanceof StoreTrouble && error.kind === "throttled")
    return { leaseUntil: later(app.now(), Math.min(error.retryAfterMs ?? pauseMs, UPKEEP_EVERY_MS)) };
  const paused = { failures: failures + 1, leaseUntil: later(app.now(), pauseMs) };
  if (!sweep || paused.failures % FAILURES_OF_ONE_SWEEP !== 0) return paused;
  return { ...paused, sweep: null, sweepDueAt: app.now(), ...(sweep.since === null && { wholeWanted: true }) };
}

async function sweepWhileDue(app: Ctx): Promise<void> {
  while (!app.stopping.aborted) {
    const connection = await readConnection(app);
    const lease = connection && (await SweepLease.claim(app, connection.key));
    if (!connection || !lease) return;
    try {
      await sweepOnce({ app, connection, lease });
      await lease.release();
    } catch (error) {
      await lease.release(pauseAfter(app, lease.row, error));
      if (error instanceof StoreTrouble || error instanceof LeaseLost) return;
      throw error;
    }
  }
}

export const sweepChore: Chore = { name: SWEEP_CHORE, everyMs: 2000, run: sweepWhileDue };
