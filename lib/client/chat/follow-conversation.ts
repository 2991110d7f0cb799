import { createParser } from "eventsource-parser";
import { apiUrl, callApi, fetchApi } from "@/lib/client/api/call";
import { listEventsContract } from "@/lib/core/contracts/conversations";
import type { Event } from "@/lib/core/vocabulary/events";
import type { Session } from "./session";
import { diagnose, retryDelayMs } from "./trouble";

const PAGE_EVENTS = 50;
const END_OF_JOURNAL = 2 ** 31 - 1;
/** The server writes at least every ten seconds, so a longer silence is a dead line that nobody closed. */
const SILENCE_LIMIT_MS = 30_000;

/** `next` is where the page before this one ends, if there is one. */
export type History = { items: Event[]; next: number | null; locale: string };

export function readHistory({ conversationId: id, token }: Session, before = END_OF_JOURNAL): Promise<History> {
  const signal = AbortSignal.timeout(SILENCE_LIMIT_MS);
  return callApi(listEventsContract, { params: { id }, token, signal, query: { before, limit: PAGE_EVENTS } });
}

export type Follower = {
  /** The position that the view is complete up to, or null before the snapshot. */
  position(): number | null;
  onSnapshot(history: History): void;
  onEvents(events: Event[]): void;
  onConnected(connected: boolean): void;
  onGone(): void;
};

/** `EventSource` cannot send a token in a header, and an address must not carry one. */
async function stream({ conversationId: id, token }: Session, follower: Follower, stop: AbortSignal): Promise<void> {
  const line = new AbortController();
  const hangUp = (): void => line.abort();
  stop.addEventListener("abort", hangUp);
  let watchdog = setTimeout(hangUp, SILENCE_LIMIT_MS);
  try {
    const response = await fetchApi(
      apiUrl(listEventsContract, { params: { id }, query: { after: follower.position() ?? 0 } }),
      {
        headers: { authorization: `Bearer ${token}`, accept: "text/event-stream" },
        signal: line.signal,
      },
    );
    follower.onConnected(true);
    const events: Event[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk?.value && !stop.aborted; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_LIMIT_MS);
      parser.feed(chunk.value);
      if (events.length > 0) follower.onEvents(events.splice(0));
    }
  } finally {
    clearTimeout(watchdog);
    stop.removeEventListener("abort", hangUp);
    hangUp();
  }
}

/** Loads the latest events, then follows from the last one seen, through any number of breaks, until `stop`. */
export async function followConversation(session: Session, follower: Follower, stop: AbortSignal): Promise<void> {
  for (let failures = 0; !stop.aborted; ) {
    let failure: unknown;
    try {
      if (follower.position() === null) {
        const history = await readHistory(session);
        if (stop.aborted) return;
        follower.onSnapshot(history);
      }
      await stream(session, follower, stop);
      failures = 0;
    } catch (error) {
      if (stop.aborted) return;
      if (diagnose(error) === "gone") return follower.onGone();
      follower.onConnected(false);
      failure = error;
      failures += 1;
    }
    await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failure, failures)));
  }
}
