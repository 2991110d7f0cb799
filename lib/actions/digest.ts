import { hashOf } from "@/lib/journal/content-hash";
import type { ActionRow } from "./machine";

type Bound = Pick<ActionRow, "kind" | "buyerId" | "conversationId" | "expiresAt" | "summary" | "snapshot">;

/** What the buyer consents to: who, where, until when, the words they were shown and the facts behind them. */
export function digestOf({ kind, buyerId, conversationId, expiresAt, summary, snapshot }: Bound): string {
  return hashOf({
    kind,
    actor: buyerId,
    conversation: conversationId,
    expiresAt: expiresAt.toISOString(),
    summary,
    snapshot,
  });
}
