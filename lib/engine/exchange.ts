import { and, eq } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { events } from "@/drizzle/schema/journal";
import type { Acknowledgement } from "@/lib/core/contracts/conversations";
import { LIMITS, TIMES } from "@/lib/core/limits";
import { errorsText } from "@/lib/core/messages/words";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { type Captured, capture, type Incoming } from "@/lib/journal/capture";
import { type EventRow, toEvent } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { isStorageTrouble } from "@/lib/platform/db/errors";
import { watch } from "@/lib/platform/live/watch";
import { drain, recoverTurns } from "./drain";
import type { Assistant } from "./feature";

const POLL_MS = 500;

function tooBusy(): Refusal {
  return { ...refuse("unavailable", "too_busy", errorsText("tooBusy")), retryAfterSeconds: 1 };
}

/** Null while the input has no decision. */
async function readReplies(app: Ctx, { conversationId, position }: EventRow): Promise<EventRow[] | null> {
  const [row] = await app.db
    .select({ position: decisions.position, reply: events })
    .from(decisions)
    .leftJoin(
      events,
      and(eq(events.conversationId, decisions.conversationId), eq(events.position, decisions.replyPosition)),
    )
    .where(and(eq(decisions.conversationId, conversationId), eq(decisions.position, position)));
  if (!row) return null;
  return row.reply ? [row.reply] : [];
}

/** For a message that another turn or process is ahead of. */
async function watchForReplies(
  app: Ctx,
  assistant: Assistant,
  input: EventRow,
  until: AbortSignal,
): Promise<EventRow[] | null> {
  const changes = watch(app, [`conversation:${input.conversationId}`], until);
  try {
    while (!until.aborted) {
      const replies = await readReplies(app, input);
      if (replies) return replies;
      // Silence may mean that the lease's holder has died.
      if ((await changes.next(POLL_MS)).length === 0 && !until.aborted)
        await recoverTurns(app, assistant, input.conversationId);
    }
    return null;
  } catch (error) {
    // The message is saved all the same, and that is what the caller must hear.
    if (isStorageTrouble(error)) return null;
    throw error;
  } finally {
    changes.close();
  }
}

/** Starts answering a captured message. Where someone else holds the lease, they will come to it. */
export function answerCaptured(app: Ctx, assistant: Assistant, { lease }: Captured): void {
  if (lease) drain(app, assistant, lease);
}

/** The lease's holder hears of its own commit. It looks in the database only once another may have taken the turn over. */
async function repliesTo(app: Ctx, assistant: Assistant, { event, lease }: Captured): Promise<EventRow[] | null> {
  const timers: NodeJS.Timeout[] = [];
  const done = new AbortController();
  const late = new Promise<null>((resolve) => timers.push(setTimeout(resolve, TIMES.answerWaitMs, null)));
  const own = new Promise<EventRow[] | null>((resolve) => {
    if (!lease) return resolve(null);
    drain(app, assistant, lease, { position: event.position, answered: resolve, ended: () => resolve(null) });
    timers.push(setTimeout(resolve, TIMES.turnLeaseMs, null));
  });
  try {
    return (await own) ?? (await Promise.race([watchForReplies(app, assistant, event, done.signal), late]));
  } finally {
    timers.forEach(clearTimeout);
    done.abort(null);
  }
}

/** Saves a buyer's message, and waits a while for its answer. The turn finishes even if the caller goes. */
export async function exchange(app: Ctx, assistant: Assistant, incoming: Incoming): Promise<Result<Acknowledgement>> {
  if (app.services.leases.size >= LIMITS.turnsInFlight) return tooBusy();
  const captured = await capture(app, incoming);
  if (!captured.ok) return captured;
  await app.crashPoint("after_capture");
  const replies = await repliesTo(app, assistant, captured.value);
  await app.crashPoint("before_acknowledgement");
  const { outcome, event } = captured.value;
  return ok({ outcome, position: event.position, answered: replies !== null, replies: (replies ?? []).map(toEvent) });
}
