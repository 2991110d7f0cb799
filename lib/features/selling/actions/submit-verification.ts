import { type ActionKind, type BoundFact, withoutIds } from "@/lib/actions/kind";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { lockSeller, NO_SUCH_SELLER } from "@/lib/commerce/sellers/seller";
import { IN_REVIEW, submitVerification } from "@/lib/commerce/sellers/verification";
import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { ok, refuse } from "@/lib/core/result";
import {
  BUSINESS_LABELS,
  type Business,
  businessFieldSchema,
  businessSchema,
  VERIFICATION_LABELS,
  type VerificationStatus,
} from "@/lib/core/vocabulary/sellers";
import { t } from "@/lib/features/selling/messages";
import { readStagedSeller } from "@/lib/features/selling/tools/seller";

type Snapshot = { sellerId: string; business: Business; status: VerificationStatus; currency: string };

function details({ business }: Snapshot): BoundFact[] {
  return businessFieldSchema.options.map((field) => ({
    id: field,
    label: BUSINESS_LABELS[field],
    value: business[field],
    personal: true,
  }));
}

const REVIEWED_AGAIN = lazyFields<Record<"label" | "value", string>>({
  label: () => t("label.untilApproved"),
  value: () => t("value.untilApproved"),
});

export const submitVerificationKind: ActionKind<{ sellerId: string }, Snapshot, { sellerId: string }> = {
  prefix: "verify",
  slot: ({ sellerId }) => sellerId,
  subjects: () => [],
  lock: (tx, _, { sellerId }) => lockSeller(tx, sellerId),
  async read(view, { sellerId }) {
    const seller = await readStagedSeller(view);
    if (!seller.ok) return seller;
    const { id, answers, verification: status } = seller.value;
    if (id !== sellerId) return NO_SUCH_SELLER;
    if (status === "in_review") return IN_REVIEW;
    const business = businessSchema.safeParse(answers).data;
    if (!business) return refuse("invalid", "incomplete", t("refusal.incomplete.business"));
    return ok({ sellerId, business, status, currency: await readCurrency(view.app) });
  },
  summary: (snapshot) => ({
    title: t("submitVerification.title"),
    lines: [],
    amounts: [],
    details: [...withoutIds(details(snapshot)), ...(snapshot.status === "verified" ? [REVIEWED_AGAIN] : [])],
    totalMinor: null,
    currency: snapshot.currency,
    confirmLabel: t("confirm.submitForReview"),
  }),
  facts: (snapshot) => [
    ...details(snapshot),
    { id: "status", label: t("label.status"), value: VERIFICATION_LABELS[snapshot.status] },
  ],
  async execute(tx, { snapshot: { sellerId, business } }) {
    await submitVerification(tx, sellerId, business);
    return { sellerId };
  },
};
