import { and, eq, sql } from "drizzle-orm";
import { cases } from "@/drizzle/schema/support";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { IS_UNRESOLVED } from "./queries";

/**
 * A buyer's message wakes a snoozed case and puts the next word with staff. A message that is answered late,
 * after staff have already replied past its position, does neither.
 */
export async function noteBuyerMessage(tx: Tx, caseId: string, position: number): Promise<void> {
  const now = tx.now();
  await tx.db
    .update(cases)
    .set({
      status: "open",
      snoozedUntil: null,
      waitingSince: sql`coalesce(${cases.waitingSince}, ${now.toISOString()})`,
      lastActivityAt: now,
    })
    .where(and(eq(cases.id, caseId), IS_UNRESOLVED, sql`coalesce(${cases.staffRepliedAt}, 0) < ${position}`));
  publish(tx, "cases");
}
