import { sql } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { summaryRuns } from "@/drizzle/schema/summaries";
import { wake } from "@/lib/platform/chore";
import type { Tx } from "@/lib/platform/context";

export const SUMMARIES_CHORE = "summaries";

/** Asks for a summary of all that is saved, without waiting for twenty events or the end of the session. */
export async function requestSummary(tx: Tx, conversationId: string): Promise<void> {
  const wantedThrough = sql`(select ${conversations.saved} from ${conversations} where ${conversations.id} = ${conversationId})`;
  await tx.db
    .insert(summaryRuns)
    .values({ conversationId, wantedThrough })
    .onConflictDoUpdate({ target: summaryRuns.conversationId, set: { wantedThrough } });
  wake(tx, SUMMARIES_CHORE);
}
