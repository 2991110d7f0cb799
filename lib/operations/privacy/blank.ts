import { eq } from "drizzle-orm";
import { buyers } from "@/drizzle/schema/identity";
import { erasedConversations } from "@/drizzle/schema/operations";
import type { Conversation } from "@/lib/journal/queries";
import { recountDaysOf } from "@/lib/operations/reports/keep-days";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { PERSONAL_DATA } from "./registry";

/**
 * Taken by erasure and by placing a legal hold, after any conversation's lock, so that nothing is blanked
 * once a hold has been acknowledged. False if there is no such buyer.
 */
export async function lockBuyer(tx: Tx, buyerId: string): Promise<boolean> {
  const rows = await tx.db.select({ id: buyers.id }).from(buyers).where(eq(buyers.id, buyerId)).for("no key update");
  return rows.length > 0;
}

/** The caller holds the conversation's lock and its buyer's. */
export async function blankConversation(tx: Tx, { id, saved }: Conversation): Promise<void> {
  for (const holder of PERSONAL_DATA) await holder.eraseConversations?.(tx, [id]);
  await recountDaysOf(tx, id);
  const mark = { through: saved, at: tx.now() };
  await tx.db
    .insert(erasedConversations)
    .values({ conversationId: id, ...mark })
    .onConflictDoUpdate({ target: erasedConversations.conversationId, set: mark });
  publish(tx, `conversation:${id}`, "conversations");
}
