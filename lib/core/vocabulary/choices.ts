import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { chatText as t } from "@/lib/core/messages/words";
import type { CartLine } from "./catalog";
import type { Command } from "./command";
import type { Choice } from "./surfaces";

/** What the button for the shop's policies asks, in every language, since a button's value is never reworded. */
export const POLICIES_QUESTION = "shipping and returns";

/**
 * A button's value is its command. A buyer who edits one gains nothing: every command can be had by
 * typing, and its flow re-reads what it names and checks the owner. One that is kept in a constant takes its label
 * as a function, so that it follows the speech.
 */
export function choice(label: string | (() => string), command: Command): Choice {
  const value = JSON.stringify(command);
  return typeof label === "string" ? { label, value } : lazyFields<Choice>({ label, value });
}

/** Always on offer, in the chat's header. */
export const SHOW_CART = choice(() => t("choice.cart"), { type: "view_cart" });
export const BROWSE = choice(() => t("choice.browse"), { type: "browse" });
export const KEEP_SHOPPING = choice(() => t("choice.keepShopping"), { type: "browse" });
export const TALK_TO_A_PERSON = choice(() => t("choice.person"), { type: "request_human" });
export const TRACK_AN_ORDER = choice(() => t("choice.track"), { type: "track_order" });

export const STARTERS: Choice[] = [
  BROWSE,
  TRACK_AN_ORDER,
  choice(() => t("choice.policies"), { type: "store_question", question: POLICIES_QUESTION }),
  TALK_TO_A_PERSON,
];

/** Steps are relative, so that two quick taps add two even before the new cart has arrived. */
export function quantityChoices({ productId, variantId, title, quantity }: CartLine): { fewer: Choice; more: Choice } {
  const line = { product: { productId }, variantId };
  return {
    fewer:
      quantity === 1
        ? choice(t("cart.remove", { title }), { type: "remove_from_cart", ...line })
        : choice(t("cart.fewer", { title }), { type: "change_cart", ...line, more: -1 }),
    more: choice(t("cart.more", { title }), { type: "change_cart", ...line, more: 1 }),
  };
}
