import { and, eq } from "drizzle-orm";
import { productDrafts, sellers } from "@/drizzle/schema/sellers";
import { DONE } from "@/lib/core/contracts/contract";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import { draftName } from "@/lib/core/vocabulary/drafts";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { claimCase } from "@/lib/support/assignment";
import { openCase } from "@/lib/support/open-case";
import { TOO_MANY_DRAFTS } from "./drafts/edit";
import { readSellerByEmail } from "./queries/access";
import { IS_OPEN_DRAFT, listDrafts, readDraft } from "./queries/drafts";
import { lockSeller, NO_SUCH_SELLER, withSeller } from "./seller";

const NO_SUCH_DRAFT = refuse("not_found", "draft_not_found", "There is no such unpublished draft.");

/** Opens a case in the seller's latest chat that pauses one draft, or else all their payouts. */
export function takeOver(
  ctx: Ctx,
  staff: Staff,
  sellerId: string,
  draftId?: string,
): Promise<Result<{ caseId: string }>> {
  return transact(ctx, async (tx) => {
    const [seller] = await tx.db.select().from(sellers).where(eq(sellers.id, sellerId));
    if (!seller?.email) return NO_SUCH_SELLER;
    const draft = draftId === undefined ? null : await readDraft(tx, sellerId, draftId);
    if (draft && !draft.ok) return NO_SUCH_DRAFT;
    const { caseId } = await openCase(tx, {
      conversationId: seller.conversationId,
      rule: "by_staff",
      title: `${seller.name}: ${draft ? `${draftName(draft.value)} draft` : "payouts"}`,
      subject: draft ? { type: "product_draft", id: draft.value.draftId } : { type: "payout", id: sellerId },
      by: staff,
    });
    await claimCase(tx, caseId, staff);
    // The seller may be confirming in another chat. With this lock, that ends first or sees the pause.
    await lockSeller(tx, sellerId);
    await audit(tx, staff, draft ? "seller.pause_draft" : "seller.pause_payouts", sellerId, { draftId });
    return ok({ caseId });
  });
}

export async function moveDraft(ctx: Ctx, staff: Staff, draftId: string, email: string): Promise<Result<typeof DONE>> {
  const heir = await readSellerByEmail(ctx, email);
  if (!heir) return refuse("not_found", "seller_not_found", "No seller has that email address.");
  return withSeller(ctx, heir.id, async (tx) => {
    if ((await listDrafts(tx, heir.id)).length >= LIMITS.openDrafts) return TOO_MANY_DRAFTS;
    const moved = await tx.db
      .update(productDrafts)
      .set({ sellerId: heir.id, updatedAt: tx.now() })
      .where(and(eq(productDrafts.id, draftId), IS_OPEN_DRAFT))
      .returning({ id: productDrafts.id });
    if (moved.length === 0) return NO_SUCH_DRAFT;
    await audit(tx, staff, "seller.move_draft", draftId, { toSellerId: heir.id });
    publish(tx, "sellers");
    return ok(DONE);
  });
}
