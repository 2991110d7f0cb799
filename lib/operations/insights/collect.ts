import { lt } from "drizzle-orm";
import { gapMessages, gapProgress } from "@/drizzle/schema/insights";
import { GAP_DAYS } from "@/lib/core/vocabulary/gaps";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { describeMisses } from "./describe-misses";
import { fileMessages } from "./file-messages";
import { findMisses, isAt, startOfLatest } from "./find-misses";
import { forgetMessages } from "./refresh";

const DAY_MS = 86_400_000;
/** A turn is stamped before it commits, and by its own replica's clock, so this much is read again. */
const OVERLAP_MS = 60_000;
/** A shop that has never looked, or has not for long, starts from this many of its latest failed turns. */
const CATCH_UP = 5000;
/** Small, since erasure waits for the lock under which they are filed. */
const BATCH = 50;

async function markRead(app: Ctx, readTo: Date): Promise<void> {
  await app.db
    .insert(gapProgress)
    .values({ readTo })
    .onConflictDoUpdate({ target: gapProgress.only, set: { readTo }, setWhere: lt(gapProgress.readTo, readTo) });
}

async function collect(app: Ctx, floor: Date): Promise<void> {
  const to = later(app.now(), 1);
  const [progress] = await app.db.select().from(gapProgress);
  const resumed = Math.max(floor.getTime(), (progress?.readTo.getTime() ?? 0) - OVERLAP_MS);
  const from = await startOfLatest(app, CATCH_UP, new Date(resumed));
  let cursor: string | undefined;
  do {
    const { items, next } = await findMisses(app, { from, to, cursor, limit: BATCH });
    const messages = items.length > 0 ? await describeMisses(app, items) : [];
    // A stop cuts the encoding short, and the messages would be filed by their words alone.
    if (app.stopping.aborted) return;
    if (messages.length > 0) await transact(app, (tx) => fileMessages(tx, messages));
    cursor = next ?? undefined;
  } while (cursor);
  await markRead(app, to);
}

async function dropOld(app: Ctx, floor: Date): Promise<void> {
  const { conversationId, position, at } = gapMessages;
  const old = await app.db
    .select({ conversationId, position })
    .from(gapMessages)
    .where(lt(at, floor))
    .orderBy(at)
    .limit(BATCH);
  if (old.length > 0) await transact(app, (tx) => forgetMessages(tx, isAt(gapMessages, old)));
}

/** Files the turns that missed under their gaps. It reads what turns have stored anyway, so a turn does nothing for it. */
export const gapsChore: Chore = {
  name: "gaps",
  everyMs: 3000,
  async run(app) {
    const floor = later(app.now(), -GAP_DAYS * DAY_MS);
    await collect(app, floor);
    await dropOld(app, floor);
  },
};
