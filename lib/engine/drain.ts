import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, TIMES } from "@/lib/core/limits";
import { TURNS_CHORE } from "@/lib/journal/append";
import { claimUnanswered, countAttempt, type Lease, renewLease } from "@/lib/journal/lease";
import type { EventRow } from "@/lib/journal/queries";
import type { Chore } from "@/lib/platform/chore";
import type { Ctx } from "@/lib/platform/context";
import { errorCode, isStorageTrouble } from "@/lib/platform/db/errors";
import { inSpan } from "@/lib/platform/telemetry/spans";
import type { Assistant } from "./feature";
import { loadTurn } from "./load";
import type { Committed } from "./save-decision";
import { takeTurn } from "./take-turn";

const STORAGE_RETRY_MS = 300;
const RECOVERED_AT_ONCE = 32;
/** A statement that times out may be this message's own doing, so it counts as an attempt. */
const STATEMENT_TIMED_OUT = "57014";

/** Who is waiting for the replies to the input at `position`. `ended` is heard when the lease is let go, answered or not. */
type Waiter = { position: number; answered(replies: EventRow[]): void; ended?(): void };

/** Answers inputs in order until none is left or the lease is lost. */
export async function answerAll(app: Ctx, assistant: Assistant, taken: Lease, waiter?: Waiter): Promise<void> {
  let lease: Lease | null = taken;
  while (lease && !app.stopping.aborted) {
    try {
      const loaded = await loadTurn(app, lease);
      if (!loaded) return;
      const { conversationId, position } = loaded.input;
      const about: Record<string, string | number> = {
        "conversation.id": conversationId,
        "turn.position": position,
        "turn.attempt": lease.attempts,
      };
      const committed: Committed | null = await inSpan(app, "turn", about, () => takeTurn(app, assistant, loaded));
      if (committed && position === waiter?.position) waiter.answered(committed.replies);
      lease = committed?.lease ?? null;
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
export function drain(ctx: Ctx, assistant: Assistant, lease: Lease, waiter?: Waiter): void {
  ctx.services.leases.add(lease);
  ctx.background("answer", async (root) => {
    const app = { ...root, log: ctx.log };
    const renewal = setInterval(() => renewLease(app, lease).catch(() => {}), TIMES.turnLeaseMs / 3);
    try {
      await answerAll(app, assistant, lease, waiter);
    } finally {
      clearInterval(renewal);
      app.services.leases.delete(lease);
      waiter?.ended?.();
    }
  });
}

/** Finds inputs that nobody is answering: signals, and messages whose process died. Returns how many it took on. */
export async function recoverTurns(app: Ctx, assistant: Assistant, only?: string): Promise<number> {
  const except = [...app.services.leases].map(({ conversationId }) => conversationId);
  const leases = await claimUnanswered(app, { limit: RECOVERED_AT_ONCE, except, only });
  for (const lease of leases) drain(app, assistant, lease);
  return leases.length;
}

export function turnsChore(assistant: Assistant): Chore {
  return {
    name: TURNS_CHORE,
    everyMs: TIMES.sweepEveryMs,
    async run(app) {
      while (
        !app.stopping.aborted &&
        app.services.leases.size < LIMITS.turnsInFlight / 2 &&
        (await recoverTurns(app, assistant)) === RECOVERED_AT_ONCE
      );
    },
  };
}
