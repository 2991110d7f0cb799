import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, TIMES } from "@/lib/core/limits";
import { TURNS_CHORE } from "@/lib/journal/append";
import { claimUnanswered, countAttempt, type Lease, renewLease } from "@/lib/journal/lease";
import { type EventRow, INPUT_KINDS, readConversation, readEvents } from "@/lib/journal/queries";
import type { Chore } from "@/lib/platform/chore";
import type { Ctx } from "@/lib/platform/context";
import { errorCode, isStorageTrouble } from "@/lib/platform/db/errors";
import { inSpan } from "@/lib/platform/telemetry/spans";
import { type Owed, type TurnResult, takeTurn } from "./take-turn";

const STORAGE_RETRY_MS = 300;
const RECOVERED_AT_ONCE = 32;
/** A statement that times out may be this message's own doing, so it counts as an attempt. */
const STATEMENT_TIMED_OUT = "57014";

/** The leases that this process is working under. */
export function leasesInHand(ctx: Ctx): Set<Lease> {
  return ctx.shared("leases", () => new Set<Lease>());
}

async function readOwed(app: Ctx, { conversationId, token }: Lease): Promise<Owed | null> {
  const conversation = await readConversation(app, conversationId);
  if (conversation?.leaseToken !== token) return null;
  const [input] = await readEvents(app, conversationId, { kinds: INPUT_KINDS, after: conversation.answered, limit: 1 });
  return input ? { input, buyerId: conversation.buyerId } : null;
}

function tracedTurn(app: Ctx, lease: Lease, owed: Owed): Promise<TurnResult> {
  const about = {
    "conversation.id": lease.conversationId,
    "turn.position": owed.input.position,
    "turn.attempt": lease.attempts,
  };
  return inSpan(app, "turn", about, () => takeTurn(app, lease, owed));
}

/** The input that was just captured, and who is waiting for its replies. */
type First = Owed & { answered(replies: EventRow[]): void };

async function answerAll(app: Ctx, taken: Lease, first?: First): Promise<void> {
  let lease: Lease | null = taken;
  let known: Owed | undefined = first;
  while (lease && !app.stopping.aborted) {
    try {
      const owed = known ?? (await readOwed(app, lease));
      known = undefined;
      if (!owed) return;
      const result = await tracedTurn(app, lease, owed);
      if (result.replies && owed.input.position === first?.input.position) first.answered(result.replies);
      lease = result.lease;
    } catch (error) {
      if (!lease) throw error;
      if (isStorageTrouble(error) && errorCode(error) !== STATEMENT_TIMED_OUT) {
        await sleep(STORAGE_RETRY_MS);
        continue;
      }
      app.log.error({ error, conversationId: lease.conversationId, attempt: lease.attempts }, "A turn failed");
      // Even the failure reply has failed. Let the lease lapse, so that the sweep tries again at its own pace.
      if (lease.attempts > LIMITS.turnAttempts) return;
      lease = await countAttempt(app, lease);
    }
  }
}

/** Answers a conversation's inputs in order for as long as the lease is ours, whether or not anyone is waiting. */
export function drain(ctx: Ctx, lease: Lease, first?: First): void {
  leasesInHand(ctx).add(lease);
  ctx.background("answer", async (root) => {
    const app = { ...root, log: ctx.log };
    const renewal = setInterval(() => renewLease(app, lease).catch(() => {}), TIMES.turnLeaseMs / 3);
    try {
      await answerAll(app, lease, first);
    } finally {
      clearInterval(renewal);
      leasesInHand(app).delete(lease);
    }
  });
}

/** Finds inputs that nobody is answering: signals, and messages whose process died. Returns how many it took on. */
export async function recoverTurns(app: Ctx, only?: string): Promise<number> {
  const except = [...leasesInHand(app)].map(({ conversationId }) => conversationId);
  const leases = await claimUnanswered(app, { limit: RECOVERED_AT_ONCE, except, only });
  for (const lease of leases) drain(app, lease);
  return leases.length;
}

export const turnsChore: Chore = {
  name: TURNS_CHORE,
  everyMs: TIMES.sweepEveryMs,
  async run(app) {
    while (
      !app.stopping.aborted &&
      leasesInHand(app).size < LIMITS.turnsInFlight / 2 &&
      (await recoverTurns(app)) === RECOVERED_AT_ONCE
    );
  },
};
