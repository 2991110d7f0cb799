import { eq } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { wake } from "@/lib/platform/chore";
import type { Tx } from "@/lib/platform/context";

export const SUMMARIES_CHORE = "summaries";

/** Asks for a summary of all that is saved, without waiting for twenty events or the end of the session. */
export async function requestSummary(tx: Tx, conversationId: string): Promise<void> {
  await tx.db
    .update(conversations)
    .set({ summaryWanted: conversations.saved })
    .where(eq(conversations.id, conversationId));
  wake(tx, SUMMARIES_CHORE);
}
