import { and, eq, gt, inArray, isNull, like, lt, lte, or, sql } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { summaryEntries, summaryRuns } from "@/drizzle/schema/summaries";
import { TIMES } from "@/lib/core/limits";
import { advanceSummarised, lockConversation } from "@/lib/journal/conversations";
import { BUYER_KINDS, type EventRow, readConversation, readEvents } from "@/lib/journal/queries";
import { wake } from "@/lib/platform/chore";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { type Draft, LEFT_ON, leadsBack, type Summariser } from "./draft";

export const EVERY_EVENTS = 20;
const EVENTS_PER_RUN = 100;
/** A run ends early on long messages, since a summariser reads all of its events in one go. */
const CHARACTERS_PER_RUN = 20_000;
const CONVERSATIONS_PER_PASS = 50;
/** Longer than a model may take. A run that failed or was killed is tried again after it. */
export const SUMMARY_LEASE_MS = 90_000;

/** Summarises whatever is due, by the first summariser with something to say. A failure delays only its own conversation. */
export async function summariseDue(app: Ctx, ...summarisers: Summariser[]): Promise<void> {
  for (let due = await findDue(app); due.length > 0; due = await findDue(app)) {
    for (const { id } of due) {
      if (app.stopping.aborted) return;
      const lease = await takeLease(app, id);
      if (!lease) continue;
      await summarise(app, id, lease, summarisers).catch((error: unknown) =>
        app.log.error({ error, conversationId: id }, "A summary failed and will be tried again"),
      );
    }
  }
}

/** For events that have changed: a run under way stores nothing of what it read. The caller holds the conversation's lock. */
export async function stopSummarising(tx: Tx, conversationId: string): Promise<void> {
  await tx.db.update(summaryRuns).set({ leaseUntil: null }).where(eq(summaryRuns.conversationId, conversationId));
}

function findDue(app: Ctx): Promise<{ id: string }[]> {
  const { id, saved, summarised, lastInput, answered, lastEventAt } = conversations;
  return app.db
    .select({ id })
    .from(conversations)
    .leftJoin(summaryRuns, eq(summaryRuns.conversationId, id))
    .where(
      and(
        gt(saved, summarised),
        // Between turns, so that a message is summarised together with its answer.
        lte(lastInput, answered),
        or(isNull(summaryRuns.leaseUntil), lte(summaryRuns.leaseUntil, app.now())),
        or(
          sql`${saved} - ${summarised} >= ${EVERY_EVENTS}`,
          lt(lastEventAt, later(app.now(), -TIMES.sessionIdleMs)),
          gt(conversations.summaryWanted, summarised),
        ),
      ),
    )
    .limit(CONVERSATIONS_PER_PASS);
}

/** When the lease ends, by which its holder also knows it. Null if another run has it. */
async function takeLease(app: Ctx, conversationId: string): Promise<Date | null> {
  const leaseUntil = later(app.now(), SUMMARY_LEASE_MS);
  const taken = await app.db
    .insert(summaryRuns)
    .values({ conversationId, leaseUntil })
    .onConflictDoUpdate({
      target: summaryRuns.conversationId,
      set: { leaseUntil },
      setWhere: or(isNull(summaryRuns.leaseUntil), lte(summaryRuns.leaseUntil, app.now())),
    })
    .returning({ conversationId: summaryRuns.conversationId });
  return taken.length > 0 ? leaseUntil : null;
}

async function summarise(app: Ctx, conversationId: string, lease: Date, summarisers: Summariser[]): Promise<void> {
  const conversation = await readConversation(app, conversationId);
  if (!conversation) return;
  const { summarised: after, saved } = conversation;
  const read = await readEvents(app, conversationId, { kinds: BUYER_KINDS, after, limit: EVENTS_PER_RUN });
  let characters = 0;
  const filled = read.findIndex(({ body }, index) => {
    characters += body.text.length;
    return characters > CHARACTERS_PER_RUN || index === EVENTS_PER_RUN - 1;
  });
  const through = filled >= 0 ? endOfExchange(read.slice(0, filled + 1)) : Math.max(saved, read.at(-1)?.position ?? 0);
  const events = read.filter(({ position, body }) => position <= through && !body.erased);
  const drafts = await draftsOf(app, events, summarisers);
  await transact(app, async (tx) => {
    const locked = await lockConversation(tx, conversationId, { changesScene: false });
    const released = await tx.db
      .update(summaryRuns)
      .set({ leaseUntil: null })
      .where(and(eq(summaryRuns.conversationId, conversationId), eq(summaryRuns.leaseUntil, lease)))
      .returning();
    // Erasure, or a run that took over, has taken the lease or moved the position: what was read must not be stored.
    if (released.length > 0 && locked?.summarised === after) {
      if (events.length > 0) await store(tx, conversationId, drafts);
      await advanceSummarised(tx, conversationId, through);
      publish(tx, "conversations");
    }
    await tx.crashPoint("before_summary_commit");
  });
}

/** A full batch may stop between a message and its reply, so it leaves its last message to the next run. */
function endOfExchange(batch: readonly EventRow[]): number {
  const lastMessage = batch.slice(1).findLast(({ kind }) => kind === "message");
  return lastMessage ? lastMessage.position - 1 : (batch.at(-1)?.position ?? 0);
}

async function draftsOf(app: Ctx, events: readonly EventRow[], summarisers: Summariser[]): Promise<Draft[]> {
  for (const summariser of events.length > 0 ? summarisers : []) {
    const written = (await summariser(app, events)) ?? [];
    const drafts = written.filter((draft) => draft.writtenBy !== "model" || leadsBack(draft, events));
    if (drafts.length > 0) return drafts;
  }
  return [];
}

async function store(tx: Tx, conversationId: string, drafts: readonly Draft[]): Promise<void> {
  const abouts = drafts.map(({ about }) => about);
  const replaced = or(like(summaryEntries.about, `${LEFT_ON}%`), inArray(summaryEntries.about, abouts));
  await tx.db.delete(summaryEntries).where(and(eq(summaryEntries.conversationId, conversationId), replaced));
  if (drafts.length > 0)
    await tx.db.insert(summaryEntries).values(drafts.map((draft) => ({ ...draft, conversationId })));
}

export const SUMMARIES_CHORE = "summaries";

/** Asks for a summary of all that is saved, without waiting for twenty events or the end of the session. */
export async function requestSummary(tx: Tx, conversationId: string): Promise<void> {
  await tx.db
    .update(conversations)
    .set({ summaryWanted: conversations.saved })
    .where(eq(conversations.id, conversationId));
  wake(tx, SUMMARIES_CHORE);
}
