import { callApi } from "@/lib/client/api/call";
import { readThreadContract, type ThreadEvent } from "@/lib/core/contracts/case-detail";
import { LIMITS } from "@/lib/core/limits";

/** `earlier` is where the history that has not been loaded ends, if there is any. */
export type Thread = { events: ThreadEvent[]; earlier: number | null };

/**
 * Brings a thread up to date from its last position, however much it has missed, and back to position `from`.
 * A thread is never changed in place, so an abandoned attempt leaves neither a gap nor a repeat.
 */
export async function catchUp(caseId: string, known?: Thread, from?: number, signal?: AbortSignal): Promise<Thread> {
  const read = (query: { after?: number; before?: number; limit?: number }) =>
    callApi(readThreadContract, { params: { id: caseId }, query, signal });

  const start = known ? { items: known.events, next: known.earlier } : await read({});
  let [events, earlier] = [start.items, start.next];
  for (let after = known ? (events.at(-1)?.position ?? 0) : null; after !== null; ) {
    const { items, next } = await read({ after, limit: LIMITS.pageItems });
    events = [...events, ...items];
    after = next;
  }
  while (from !== undefined && earlier !== null && earlier > from) {
    const { items, next } = await read({ before: earlier });
    events = [...items, ...events];
    earlier = next;
  }
  return { events, earlier };
}
