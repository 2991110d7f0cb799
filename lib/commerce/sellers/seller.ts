import { eq } from "drizzle-orm";
import { sellers } from "@/drizzle/schema/sellers";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";

export type Seller = typeof sellers.$inferSelect;

export const NO_SUCH_SELLER = refuse("not_found", "seller_not_found", () => t("refusal.seller_not_found"));

export async function lockSeller(tx: Tx, id: string): Promise<Seller | null> {
  const [seller] = await tx.db.select().from(sellers).where(eq(sellers.id, id)).for("no key update");
  return seller ?? null;
}

/** Runs `work` under the lock of a seller who has not been removed. */
export function withSeller<T>(
  ctx: Ctx,
  id: string,
  work: (tx: Tx, seller: Seller) => Promise<Result<T>>,
): Promise<Result<T>> {
  return transact(ctx, async (tx) => {
    const seller = await lockSeller(tx, id);
    return seller?.email ? work(tx, seller) : NO_SUCH_SELLER;
  });
}

export async function updateSeller(tx: Tx, id: string, fields: Partial<Seller>): Promise<void> {
  await tx.db.update(sellers).set(fields).where(eq(sellers.id, id));
  publish(tx, "sellers");
}

export function suspendedFrom(doing: "publish" | "payout" | "write"): Refusal<"suspended"> {
  return refuse("forbidden", "suspended", t("sellerSuspended", { doing }));
}

/** Publishing and being paid need a verified seller who is not suspended. */
export function inGoodStanding(
  seller: Seller,
  doing: "publish" | "payout",
): Result<Seller, "suspended" | "unverified"> {
  if (seller.suspended) return suspendedFrom(doing);
  if (seller.verification === "verified") return ok(seller);

  return refuse("forbidden", "unverified", t("sellerUnverified", { doing, status: seller.verification }));
}
