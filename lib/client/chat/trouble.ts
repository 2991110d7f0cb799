import { ApiError } from "@/lib/client/api/call";

/** Why messages are waiting: the shop cannot be reached, cannot save, or has asked us to slow down. */
export type Trouble = "unreachable" | "storage" | "rate";

const LONGEST_BACKOFF_MS = 10_000;

/** What a failed request means. `gone` is a token or a conversation that the shop no longer knows. */
export function diagnose(error: unknown): Trouble | "gone" | "refused" {
  if (!(error instanceof ApiError)) return "unreachable";
  const { status, code } = error.problem;
  // A proxy's 404 or 401 says nothing about our conversation.
  if (code === "bad_gateway" && status !== 413) return "unreachable";
  if (status === 429) return "rate";
  if (status >= 500) return "storage";
  return code === "unauthenticated" || code === "conversation_not_found" ? "gone" : "refused";
}

/** Never sooner than the server asked, and jittered so that a shop's buyers do not all come back together. */
export function retryDelayMs(error: unknown, failures: number): number {
  const askedMs = error instanceof ApiError ? (error.retryAfterSeconds ?? 0) * 1000 : 0;
  return Math.max(askedMs, Math.min(LONGEST_BACKOFF_MS, 500 * 2 ** failures)) * (1 + Math.random() / 4);
}
