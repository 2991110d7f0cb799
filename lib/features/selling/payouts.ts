import { toDecimal } from "@/lib/core/money";
import { ok } from "@/lib/core/result";
import { fold } from "@/lib/core/text";
import { typedAmount } from "@/lib/core/typed-amount";
import type { GoalChange } from "@/lib/core/vocabulary/goals";
import { prepareAction } from "@/lib/engine/confirmation";
import { within } from "@/lib/engine/fact";
import type { ActionFlowOf, SignalFlow } from "@/lib/engine/flow";
import { t } from "./messages";
import { amountUnread, askAmount, balanceShown, payoutRequested, payoutSettled } from "./replies/payouts";
import type { SellerFlow } from "./sign-in";
import { askFor, proposed, working } from "./steps";
import { WORDS } from "./words";

const GOAL = { kind: "payout", label: () => t("goal.payout") } as const;
const DONE: GoalChange = { op: "complete", kind: GOAL.kind };
const VIEW = { type: "seller_payouts" } as const;

export const showPayouts: SellerFlow<"seller_payouts"> = async ({ ask }, _, call) => {
  const earnings = await call("read_earnings", null);
  if (earnings.value.availableMinor <= 0) return { say: [balanceShown({ earnings })], goals: [DONE], outcome: "aside" };
  if (!ask) return { say: [balanceShown({ earnings })], goals: [working(GOAL, "balance", VIEW)] };
  return {
    say: [askAmount({ balance: earnings })],
    patches: [askFor({ type: "seller_request_payout" }, ask, "text")],
    goals: [working(GOAL, ask, { ...VIEW, ask })],
  };
};

export const requestPayout: SellerFlow<"seller_request_payout"> = async ({ amount }, _, call, seller) => {
  const { availableMinor, currency } = (await call("read_earnings", null)).value;
  const asked =
    amount === undefined || WORDS.everything.has(fold(amount)) ? ok(availableMinor) : typedAmount(amount, currency);
  if (!asked.ok)
    return { say: [amountUnread(asked.message)], failure: "invalid_input", next: [{ ...VIEW, ask: "amount" }] };
  const request = { sellerId: seller.value.sellerId, amountMinor: asked.value, currency };
  const proposal = await prepareAction(call, "request_payout", request);
  const step = proposed(proposal, working(GOAL, "confirm", VIEW));
  return !proposal.value.ok && proposal.value.code === "over_balance" ? { ...step, next: [VIEW] } : step;
};

export const REQUEST_PAYOUT: ActionFlowOf<"request_payout"> = {
  goal: GOAL.kind,
  completed: async ({ outcome, repeated }) => ({ say: [payoutRequested({ outcome })], goals: repeated ? [] : [DONE] }),
  again: ({ amountMinor, currency }) => ({
    type: "seller_request_payout",
    amount: `${toDecimal(amountMinor, currency)} ${currency}`,
  }),
};

export const tellOfPayout: SignalFlow<"payout_settled"> = async ({ payoutId }, _, call) => {
  const news = await call("read_payout_news", { payoutId });
  return news.value ? { say: [payoutSettled({ news: within(news, news.value) })] } : {};
};
