import { and, eq, isNotNull, ne } from "drizzle-orm";
import { buyerTokens } from "@/drizzle/schema/identity";
import type { Tx } from "@/lib/platform/context";
import { hashToken } from "@/lib/platform/secrets";

export type Vouch = { email: string; until: Date };

const NONE = { vouchedEmail: null, vouchedUntil: null };

/** Kept with the device's token, so that signing out ends it. The site's latest word stands for the other devices too. */
export async function recordVouch(tx: Tx, buyerId: string, token: string, vouch: Vouch | null): Promise<void> {
  const outdated = vouch ? ne(buyerTokens.vouchedEmail, vouch.email) : isNotNull(buyerTokens.vouchedEmail);
  await tx.db
    .update(buyerTokens)
    .set(NONE)
    .where(and(eq(buyerTokens.buyerId, buyerId), outdated));
  if (!vouch) return;
  await tx.db
    .update(buyerTokens)
    .set({ vouchedEmail: vouch.email, vouchedUntil: vouch.until })
    .where(eq(buyerTokens.hash, hashToken(token)));
}

export async function endAllVouches(tx: Tx): Promise<void> {
  await tx.db.update(buyerTokens).set(NONE).where(isNotNull(buyerTokens.vouchedEmail));
}
