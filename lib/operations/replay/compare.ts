import { diffJson, type JsonChange } from "@/lib/core/json-diff";
import type { Outcome } from "./replay-turn";

/** After a call that was never recorded nothing else was decided, so that call is the whole difference. */
export function differences(recorded: Outcome, replayed: Outcome): JsonChange[] {
  if (replayed.decided.outcome === "unrecorded_call") {
    const index = replayed.calls.length - 1;
    return [{ path: `calls[${index}]`, before: recorded.calls[index], after: replayed.calls[index] }];
  }
  if (replayed.decided.outcome) return [{ path: "outcome", before: "decided", after: replayed.decided.outcome }];
  return [...diffJson(recorded.calls, replayed.calls, "calls"), ...diffJson(recorded.decided, replayed.decided)];
}
