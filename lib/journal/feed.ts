import { LIMITS } from "@/lib/core/limits";
import type { EventKind } from "@/lib/core/vocabulary/events";
import type { Ctx } from "@/lib/platform/context";
import { watch } from "@/lib/platform/live/watch";
import { type EventRow, readEvents } from "./queries";

/** How long a lost notification can delay an event. */
const BACKSTOP_MS = 10_000;

/**
 * Every event after a position, in order and each once, until `signal` aborts. Positions are given out
 * under the conversation's lock, so none can appear behind one already read. An empty batch means "still here".
 */
export async function* followEvents(
  app: Ctx,
  conversationId: string,
  from: { after: number; kinds: readonly EventKind[] },
  signal: AbortSignal,
): AsyncGenerator<EventRow[]> {
  const changes = watch(app, [`conversation:${conversationId}`], signal);
  try {
    for (let after = from.after; !signal.aborted; ) {
      const batch = await readEvents(app, conversationId, { after, kinds: from.kinds, limit: LIMITS.pageItems });
      after = batch.at(-1)?.position ?? after;
      yield batch;
      if (batch.length < LIMITS.pageItems) await changes.next(BACKSTOP_MS);
    }
  } finally {
    changes.close();
  }
}
