import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { BROWSE, choice, POLICIES_QUESTION, SHOW_CART } from "@/lib/core/vocabulary/choices";
import { resumable } from "@/lib/core/vocabulary/goals";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import { set } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import type { CommandFlow } from "@/lib/engine/flow";
import { offerToGoOn } from "@/lib/engine/replies";
import { pricesSeen, yourCart } from "@/lib/features/cart";
import { buttonsOf } from "./answers";
import { t } from "./messages";
import {
  didYouMean,
  farewell,
  hello,
  leftUndone,
  nothingDone,
  notMyField,
  oldButton,
  remarkHeard,
  welcomeBack,
  whatICanDo,
  youAreWelcome,
} from "./replies";

/** A buyer who comes back sees their cart at today's prices, and is offered what they left unfinished. */
export const greeting: CommandFlow<"greeting"> = async (_, { goals }, call) => {
  const cart = await call("show_cart", null);
  const hasCart = cart.value.lines.length > 0;
  const goal = resumable(goals).find(({ kind }) => kind !== "shopping" || !hasCart);
  if (!hasCart && !goal) return { say: [hello()] };
  const say = [welcomeBack(), ...(hasCart ? [yourCart({ cart })] : [])];
  const writes = pricesSeen(cart.value);
  if (!goal) return { say, writes };
  return {
    writes,
    say: [...say, offerToGoOn(goal)],
    goals: [{ op: "offer", kind: goal.kind, key: goal.key }],
    patches: [set("question", { topic: "go_on", yes: { type: "resume", goalId: goal.id } })],
  };
};

export const thanks: CommandFlow<"thanks"> = async () => ({ say: [youAreWelcome()], outcome: "same_question" });
export const goodbye: CommandFlow<"goodbye"> = async () => ({ say: [farewell()], outcome: "same_question" });
export const help: CommandFlow<"help"> = async () => ({ say: [whatICanDo()], outcome: "same_question" });

export const outOfScope: CommandFlow<"out_of_scope"> = async () => ({
  say: [notMyField()],
  failure: "out_of_scope",
  outcome: "same_question",
});

export const staleInput: CommandFlow<"stale_input"> = async () => ({
  say: [oldButton()],
  failure: "stale_reference",
  outcome: "same_question",
});

const GUESSES: Partial<Record<IntentName, Choice>> = {
  view_cart: SHOW_CART,
  change_cart: SHOW_CART,
  remove_from_cart: SHOW_CART,
  checkout: choice(() => t("guess.checkOut"), { type: "checkout" }),
  track_order: choice(() => t("guess.trackOrder"), { type: "track_order" }),
  cancel_order: choice(() => t("guess.cancelOrder"), { type: "cancel_order" }),
  request_refund: choice(() => t("guess.requestRefund"), { type: "request_refund" }),
  edit_order: choice(() => t("guess.editOrder"), { type: "edit_order" }),
  exchange_item: choice(() => t("guess.exchangeItem"), { type: "exchange_item" }),
  refund_status: choice(() => t("guess.refundStatus"), { type: "refund_status" }),
  order_problem: choice(() => t("guess.orderProblem"), { type: "order_problem" }),
  change_address: choice(() => t("guess.changeAddress"), { type: "change_address" }),
  store_question: choice(() => t("guess.storeQuestion"), { type: "store_question", question: POLICIES_QUESTION }),
  resume: choice(() => t("guess.resume"), { type: "resume" }),
};

/** A button for a reading that was in doubt. */
const READINGS = lazyFields<Partial<Record<string, string>>>({
  add_to_cart: () => t("reading.addToCart"),
  change_cart: () => t("reading.changeCart"),
  remove_from_cart: () => t("reading.removeFromCart"),
  keep_in_cart: () => t("reading.keepInCart"),
  empty_cart: () => t("reading.emptyCart"),
  undo: () => t("reading.undo"),
  search_products: () => t("reading.searchProducts"),
  view_product: () => t("reading.viewProduct"),
  product_question: () => t("reading.productQuestion"),
  store_question: () => t("reading.storeQuestion"),
});

export const unclear: CommandFlow<"unclear"> = async ({ guesses, readings = [] }, { state }, _, { parse }) => {
  const meant = readings.flatMap((reading) => {
    const [label, command] = [READINGS[reading.type], parse(reading)];
    return label && command ? choice(label, command) : [];
  });
  const asked = buttonsOf(state.question);
  const others = guesses.filter((intent) => !readings.some(({ type }) => type === intent && READINGS[type]));
  const offered = asked.length > 0 ? asked : [...others.flatMap((intent) => GUESSES[intent] ?? []), BROWSE];
  return { say: [didYouMean([...meant, ...offered])], failure: "unclear", outcome: "same_question" };
};

/** What was offered and is now declined no longer waits for a "yes". */
export const noted: CommandFlow<"noted"> = async ({ declined }, { state }) => ({
  say: [declined ? nothingDone() : remarkHeard()],
  givesNothing: !declined,
  outcome: declined && state.question?.yes ? "moved_on" : "same_question",
});

export const notTakenUp: CommandFlow<"not_taken_up"> = async ({ words }) => ({
  say: [leftUndone(words)],
  outcome: "same_question",
});
