import { and, eq } from "drizzle-orm";
import { sellerApplications, sellers } from "@/drizzle/schema/sellers";
import { DONE } from "@/lib/core/contracts/contract";
import type { SellerChange, SellerFields } from "@/lib/core/contracts/sellers";
import { conflictsIn, refuseConflicts } from "@/lib/core/edits";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { violatesUnique } from "@/lib/platform/db/errors";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { restoreProducts, withdrawProducts } from "./products";
import { updateSeller, withSeller } from "./seller";
import { emailSeller, signalLater } from "./tell-seller";

export function emailTaken(error: unknown): Result<never> {
  if (!violatesUnique(error, "sellers_email_unique")) throw error;
  return refuse("conflict", "email_taken", "Another seller has that email address.");
}

function basisPoints(percent: number): number {
  return Math.round(percent * 100);
}

/** Adds a seller and tells them. If they had applied, that is the approval, whichever way staff came to give it. */
export async function openAccount(
  tx: Tx,
  staff: Staff,
  { name, email, commissionPercent }: SellerFields,
): Promise<string> {
  const id = tx.newId("seller");
  const commissionBasisPoints = basisPoints(commissionPercent);
  await tx.db.insert(sellers).values({ id, name, email, commissionBasisPoints, createdAt: tx.now() });
  const [application] = await tx.db
    .update(sellerApplications)
    .set({ status: "approved", sellerId: id, decidedAt: tx.now() })
    .where(and(eq(sellerApplications.email, email), eq(sellerApplications.status, "waiting")))
    .returning();
  if (application) {
    const { conversationId } = application;
    await updateSeller(tx, id, { conversationId });
    await signalLater(tx, conversationId, { type: "application_decided", applicationId: application.id });
  }
  await audit(tx, staff, application ? "seller.approve_application" : "seller.add", id, { commissionPercent });
  await emailSeller(tx, { email, conversationId: application?.conversationId ?? null }, "account", () => ({ name }));
  publish(tx, "sellers");
  return id;
}

export function addSeller(ctx: Ctx, staff: Staff, fields: SellerFields): Promise<Result<{ id: string }>> {
  return transact(ctx, async (tx) => ok({ id: await openAccount(tx, staff, fields) })).catch(emailTaken);
}

export function changeSeller(ctx: Ctx, staff: Staff, id: string, change: SellerChange): Promise<Result<typeof DONE>> {
  return withSeller(ctx, id, async (tx, seller) => {
    const before = { ...seller, commissionPercent: seller.commissionBasisPoints / 100 };
    const conflict = refuseConflicts(conflictsIn(before, change, change.expected));
    if (conflict) return conflict;
    const { name = seller.name, email = seller.email, commissionPercent, suspended = seller.suspended } = change;
    if (name !== seller.name) {
      await updateSeller(tx, id, { name });
      await audit(tx, staff, "seller.rename", id);
    }
    if (email !== seller.email) {
      // Access ends by itself, since it rests on the old address. News must not follow it either.
      await updateSeller(tx, id, { email, conversationId: null });
      await audit(tx, staff, "seller.change_email", id);
    }
    if (commissionPercent !== undefined && basisPoints(commissionPercent) !== seller.commissionBasisPoints) {
      await updateSeller(tx, id, { commissionBasisPoints: basisPoints(commissionPercent) });
      const percents = { fromPercent: before.commissionPercent, toPercent: commissionPercent };
      await audit(tx, staff, "seller.change_commission", id, percents);
    }
    if (suspended !== seller.suspended) {
      if (!suspended) await restoreProducts(tx, seller);
      await updateSeller(tx, id, { suspended, withdrawnProductIds: suspended ? await withdrawProducts(tx, id) : [] });
      await audit(tx, staff, suspended ? "seller.suspend" : "seller.reinstate", id);
    }
    return ok(DONE);
  }).catch(emailTaken);
}
