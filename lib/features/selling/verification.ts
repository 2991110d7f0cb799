import type { GoalChange } from "@/lib/core/vocabulary/goals";
import { set } from "@/lib/core/vocabulary/patches";
import { BUSINESS_LABELS, businessFieldSchema, missingDetail } from "@/lib/core/vocabulary/sellers";
import { prepareAction } from "@/lib/engine/confirmation";
import { within } from "@/lib/engine/fact";
import { type ActionFlowOf, type SignalFlow, write } from "@/lib/engine/flow";
import { t } from "./messages";
import {
  askBusinessDetail,
  askWhichDetail,
  verificationReviewed,
  verificationShown,
  verificationSubmitted,
} from "./replies/verification";
import type { SellerFlow } from "./sign-in";
import { askFor, proposed, refused, working } from "./steps";

const GOAL = { kind: "seller_verification", label: () => t("goal.verifyingBusiness") } as const;
const DONE: GoalChange = { op: "complete", kind: GOAL.kind };
const VIEW = { type: "seller_verification" } as const;

export const showVerification: SellerFlow<"seller_verification"> = async ({ ask }, _, call) => {
  const view = await call("read_verification", null);
  const { status, business, changed } = view.value;
  if (status === "in_review") return { say: [verificationShown({ view })], goals: [DONE], outcome: "aside" };
  if (ask === "which") {
    const options = businessFieldSchema.options.map((field) => ({
      label: BUSINESS_LABELS[field],
      command: { ...VIEW, ask: field },
    }));
    return { say: [askWhichDetail()], patches: [set("question", { topic: "seller_detail", options })] };
  }
  const field = ask ?? missingDetail(business);
  if (field) {
    return {
      say: [askBusinessDetail({ field, counted: business[field] === undefined })],
      patches: [askFor({ type: "seller_business", field }, "businessDetail", "text")],
      goals: [working(GOAL, field, { ...VIEW, ask })],
    };
  }
  if (status === "verified" && !changed) return { say: [verificationShown({ view })], goals: [DONE], outcome: "aside" };
  return {
    say: [verificationShown({ view })],
    patches: [set("question", { topic: "seller_submit", yes: { type: "seller_submit_verification" } })],
    goals: [working(GOAL, "review", VIEW)],
  };
};

export const giveBusinessDetail: SellerFlow<"seller_business"> = async ({ field, businessDetail = "" }, _, call) => {
  const checked = await call("check_business_detail", { field, businessDetail });
  return checked.value.ok
    ? { writes: [write("save_business_detail", checked.value.value)], next: [VIEW] }
    : { ...refused(checked, checked.value), next: [{ ...VIEW, ask: field }] };
};

export const submitVerification: SellerFlow<"seller_submit_verification"> = async (_, __, call, seller) => {
  const { status, business, changed } = (await call("read_verification", null)).value;
  if (status === "in_review" || missingDetail(business) || (status === "verified" && !changed)) return { next: [VIEW] };
  const proposal = await prepareAction(call, "submit_verification", { sellerId: seller.value.sellerId });
  return proposed(proposal, working(GOAL, "confirm", VIEW));
};

export const SUBMIT_VERIFICATION: ActionFlowOf<"submit_verification"> = {
  goal: GOAL.kind,
  completed: async ({ outcome, repeated }) => ({
    say: [verificationSubmitted({ outcome })],
    goals: repeated ? [] : [DONE],
  }),
  again: () => ({ type: "seller_submit_verification" }),
};

export const tellOfReview: SignalFlow<"verification_reviewed"> = async ({ sellerId }, _, call) => {
  const news = await call("read_review_news", { sellerId });
  // Submitted again since, so this outcome is no longer the news.
  if (!news.value || news.value.status === "in_review") return {};
  return { say: [verificationReviewed({ news: within(news, news.value) })] };
};
