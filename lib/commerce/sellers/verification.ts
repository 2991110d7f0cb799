import { DONE } from "@/lib/core/contracts/contract";
import type { Review } from "@/lib/core/contracts/sellers";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Result, refuse } from "@/lib/core/result";
import { type Business, type BusinessField, businessSchema } from "@/lib/core/vocabulary/sellers";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { notifyStaff } from "@/lib/support/notifications/notify";
import { type Seller, updateSeller, withSeller } from "./seller";
import { emailSeller, signalLater } from "./tell-seller";

export const IN_REVIEW = refuse("conflict", "in_review", () => t("refusal.in_review"));

/** An answer as it would be saved, or why it cannot be. */
export function readAnswer({ verification }: Seller, field: BusinessField, text: string): Result<string> {
  if (verification === "in_review") return IN_REVIEW;
  const parsed = businessSchema.shape[field].safeParse(
    text.replace(/\s+/g, (space) => (space.includes("\n") ? ", " : space)),
  );
  return parsed.success ? ok(parsed.data) : refuse("invalid", "invalid_answer", parsed.error.issues[0]?.message ?? "");
}

/** Changes the working copy alone: a verified seller stays verified, on the details that staff approved. */
export function saveAnswer(tx: Tx, sellerId: string, field: BusinessField, text: string): Promise<Result<null>> {
  return withSeller(tx, sellerId, async (_, seller) => {
    const answer = readAnswer(seller, field, text);
    if (!answer.ok) return answer;
    await updateSeller(tx, sellerId, { answers: { ...seller.answers, [field]: answer.value } });
    return ok(null);
  });
}

/** The caller holds the seller's lock. */
export async function submitVerification(tx: Tx, sellerId: string, business: Business): Promise<void> {
  await updateSeller(tx, sellerId, { verification: "in_review", business, submittedAt: tx.now(), reviewNote: null });
  await notifyStaff(tx, {
    kind: "seller_request",
    title: "A seller is waiting to be verified",
    path: `/console/sellers?tab=review&seller=${sellerId}`,
    data: { sellerId },
  });
}

export function reviewVerification(
  ctx: Ctx,
  staff: Staff,
  sellerId: string,
  review: Review,
): Promise<Result<typeof DONE>> {
  return withSeller(ctx, sellerId, async (tx, seller) => {
    if (seller.verification !== "in_review")
      return refuse("conflict", "not_in_review", "This seller is not waiting for a review.");
    if (seller.submittedAt?.getTime() !== Date.parse(review.submittedAt))
      return refuse("conflict", "submitted_again", "The seller has submitted new details since. Read those first.");
    const approved = review.outcome === "verified";
    await updateSeller(tx, sellerId, { verification: review.outcome, reviewNote: approved ? null : review.note });
    await audit(tx, staff, approved ? "seller.verify" : "seller.reject", sellerId);
    await signalLater(tx, seller.conversationId, { type: "verification_reviewed", sellerId });
    await emailSeller(tx, seller, "verification", () => ({ approved }));
    return ok(DONE);
  });
}
