import { and, eq, ne, sql } from "drizzle-orm";
import { stockWatches } from "@/drizzle/schema/stock-watches";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { sendCode } from "@/lib/identity/codes";
import type { Tx } from "@/lib/platform/context";
import { spendRate } from "@/lib/platform/rates/spend";

/** Asking again for the same variant keeps one watch. */
export async function addWatch(
  tx: Tx,
  { buyerId, conversationId }: Actor,
  { variantId, email }: { variantId: string; email: string | null },
): Promise<Result<null, "too_many_watches">> {
  // A buyer's conversations take turns, or each would see room under the limit.
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`stock_watches:${buyerId}`}, 0))`);
  const others = and(eq(stockWatches.buyerId, buyerId), ne(stockWatches.variantId, variantId));
  if ((await tx.db.$count(stockWatches, others)) >= LIMITS.stockWatchesPerBuyer)
    return refuse("conflict", "too_many_watches", "This buyer is waiting for too many things.");
  await tx.db
    .insert(stockWatches)
    .values({ id: tx.newId("watch"), buyerId, conversationId, variantId, email, createdAt: tx.now() })
    .onConflictDoUpdate({ target: [stockWatches.buyerId, stockWatches.variantId], set: { conversationId, email } });
  return ok(null);
}

export async function removeWatch(tx: Tx, buyerId: string, variantId: string): Promise<void> {
  await tx.db.delete(stockWatches).where(and(eq(stockWatches.buyerId, buyerId), eq(stockWatches.variantId, variantId)));
}

/** `email` has been proven. */
export async function setWatchEmail(tx: Tx, buyerId: string, email: string): Promise<void> {
  await tx.db.update(stockWatches).set({ email }).where(eq(stockWatches.buyerId, buyerId));
}

/** This code goes to any address that is typed, so each conversation gets only a few. */
export async function sendWatchCode(tx: Tx, actor: Actor, email: string): Promise<Result<null, "rate_limited">> {
  const limited = await spendRate(tx, "stockCodesPerConversation", actor.conversationId);
  return limited ?? sendCode(tx, { actor, email, purpose: "stock" });
}
