import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { choice } from "@/lib/core/vocabulary/choices";
import {
  BUSINESS_LABELS,
  type BusinessField,
  businessFieldSchema,
  type VerificationStatus,
  type VerificationView,
} from "@/lib/core/vocabulary/sellers";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/selling/messages";
import { MY_DRAFTS, NEW_PRODUCT } from "./account";

const FIELDS = businessFieldSchema.options;
const SUBMIT = choice(() => t("button.submitForReview"), { type: "seller_submit_verification" });
const CHANGE = choice(() => t("button.changeDetail"), { type: "seller_verification", ask: "which" });

const QUESTIONS = lazyFields<Record<BusinessField, string>>({
  legalName: () => t("question.legalName"),
  registration: () => t("question.registration"),
  address: () => t("question.address"),
  account: () => t("question.account"),
});

export const askBusinessDetail = phrase(
  "seller.ask_detail",
  1,
  ({ field, counted }: { field: BusinessField; counted: boolean }) => ({
    text: counted
      ? t("seller.ask_detail", { step: FIELDS.indexOf(field) + 1, steps: FIELDS.length, question: QUESTIONS[field] })
      : QUESTIONS[field],
  }),
);

export const askWhichDetail = phrase("seller.ask_which_detail", 1, () => ({
  text: t("seller.ask_which_detail"),
  surfaces: [buttons(...FIELDS.map((ask) => choice(BUSINESS_LABELS[ask], { type: "seller_verification", ask })))],
}));

function headline({ status, changed, note }: VerificationView): string {
  if (status === "in_review") return t("seller.verification.inReview");
  if (status === "rejected") return t("seller.verification.rejected", { note });
  if (status === "unverified") return t("seller.verification.unsubmitted");
  return changed ? t("seller.verification.changed") : t("seller.verification.verified");
}

export const verificationShown = template("seller.verification", 1, ({ view }: { view: VerificationView }) => ({
  text: [headline(view), ...FIELDS.map((field) => `${BUSINESS_LABELS[field]}: ${view.business[field]}`)].join("\n"),
  surfaces:
    view.status === "in_review"
      ? []
      : [buttons(...(view.status === "verified" && !view.changed ? [] : [SUBMIT]), CHANGE)],
}));

export const verificationSubmitted = template("seller.verification_submitted", 1, (_: { outcome: object }) => ({
  text: t("seller.verification_submitted"),
  surfaces: [buttons(NEW_PRODUCT, MY_DRAFTS)],
}));

export const verificationReviewed = template(
  "seller.verification_reviewed",
  1,
  ({ news: { status, note } }: { news: { status: VerificationStatus; note: string | null } }) =>
    status === "verified"
      ? { text: t("seller.verification_reviewed.verified"), surfaces: [buttons(NEW_PRODUCT, MY_DRAFTS)] }
      : { text: t("seller.verification_reviewed.rejected", { note }), surfaces: [buttons(CHANGE)] },
);
