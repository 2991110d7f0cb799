import type { IntentName, ScoredIntent } from "@/lib/core/vocabulary/intents";
import { type Clause, isPursuing } from "./clause";
import { withdrawal } from "./search-commands";
import { sellerIntentInContext } from "./seller-context";

/** Below this the buyer is asked what they meant. */
const LEAST_CONFIDENCE = 0.35;
const DOUBTFUL = 0.6;

export const SHOPPING_INTENTS: readonly IntentName[] = [
  "search_products",
  "refine_search",
  "product_question",
  "compare_products",
  "add_to_cart",
  "change_cart",
  "remove_from_cart",
];
const ABOUT_AN_ORDER: readonly IntentName[] = [
  "track_order",
  "cancel_order",
  "request_refund",
  "change_address",
  "request_human",
];

/** Whether the last thing spoken of was a line of the cart, and not a list or a product on show. */
function isAtCart({ state }: Clause): boolean {
  return state.cartLine !== null;
}

/** For words that are only an option, a number or a pointer, where the conversation says more than they do. */
function bareIntent(clause: Clause): IntentName | null {
  const { shop, state } = clause;
  if (
    shop.saysMore ||
    /\b(add|put|buy|take|get|want|have|remove|delete|drop|how|what|which|is|does|do|order|grab|like)\b/.test(shop.text)
  )
    return null;
  if (shop.pointers.length > 0 || /\bthe .* ones?\b/.test(shop.text))
    return shop.quantity === undefined
      ? /\binstead\b/.test(shop.text) && isAtCart(clause)
        ? "change_cart"
        : "product_question"
      : "add_to_cart";
  if (/\b(same|show|any|something|anything)\b|\?/.test(shop.text)) return null;
  const correcting = /\b(make|change|swap|switch|instead|actually|meant|sorry|no|not|just|only)\b/.test(shop.text);
  if (shop.options.length > 0 && shop.quantity === undefined)
    return isAtCart(clause) && correcting ? "change_cart" : "refine_search";
  if (shop.more !== undefined && isAtCart(clause)) return "change_cart";
  if (shop.quantity === undefined || shop.wishes.length > 0 || /\bof\b/.test(shop.text)) return null;
  return isAtCart(clause) ? "change_cart" : state.selected ? "add_to_cart" : null;
}

/** The classifier reads words alone. This weighs in what was found in them, and what the conversation is about. */
export function intentInContext(clause: Clause, intents: readonly ScoredIntent[]): IntentName | null {
  const { shop, order, state } = clause;
  const [top = { name: "out_of_scope", confidence: 0 }] = intents.filter(({ name }) => name !== "risk");
  const likeliestOf = (names: readonly IntentName[]): ScoredIntent | undefined =>
    intents.find(({ name }) => names.includes(name));
  const isSure = top.confidence >= DOUBTFUL && top.name !== "out_of_scope";

  const selling = sellerIntentInContext(clause);
  if (selling) return selling;
  const asksAboutTheShop = /^(?:do|does|can|will) (?:you|u|it)\b.*\b(?:deliver|ship|post) to\b/.test(shop.text);
  if (order.address && asksAboutTheShop) return "store_question";
  if (order.address?.city || (order.address && !isSure)) return "change_address";
  if (withdrawal(shop, state)) return "refine_search";
  const isOnlyANumber = /^\W*[a-z]{0,4}-?\d+\W*$/.test(shop.text);
  if (order.orderNumber && (isOnlyANumber || !isSure))
    return (isOnlyANumber ? undefined : likeliestOf(ABOUT_AN_ORDER)?.name) ?? "track_order";
  if (order.email && !isSure && shop.kinds.length === 0)
    return isPursuing(clause, "checkout") ? "change_address" : "track_order";
  const bare = bareIntent(clause);
  if (bare) return bare;

  const namesAProduct = shop.kinds.length > 0 || shop.wishes.some(({ facet }) => facet === "brand");
  // "Cancel the kettle" before any order is placed.
  if (top.name === "cancel_order" && namesAProduct && isAtCart(clause) && !/\border/.test(shop.text))
    return "remove_from_cart";
  if (
    top.name === "change_cart" &&
    !isAtCart(clause) &&
    state.search &&
    !namesAProduct &&
    !/\b(cart|basket|make|change|swap)\b/.test(shop.text)
  )
    return shop.quantity === undefined ? "refine_search" : "add_to_cart";
  if (top.name === "remove_from_cart" && /\b(swap|replace|switch|exchange)\b/.test(shop.text)) return "change_cart";
  if (top.name === "search_products" && /\b(buy|order|take) (the|that|this|\d+)\b/.test(shop.text))
    return "add_to_cart";
  // "Can I return it if it doesn't fit?" asks about the rules.
  if (
    ABOUT_AN_ORDER.includes(top.name) &&
    top.name !== "request_human" &&
    !order.orderNumber &&
    !state.order &&
    /\b(can|could|may|able to)\b.*\b(if|in case)\b|^what if\b/.test(shop.text)
  )
    return "store_question";
  if (namesAProduct && /\b(forget|never ?mind|skip|scrap)\b/.test(shop.text) && shop.kinds.length === 1)
    return isAtCart(clause) ? "remove_from_cart" : "abandon";
  if (
    /^(what|which)\b.*\b(cheapest|most expensive|dearest)\b/.test(shop.text) &&
    !/\bof (the|those|these)\b/.test(shop.text) &&
    SHOPPING_INTENTS.includes(top.name)
  )
    return "search_products";
  if (/\b(cheapest|expensive) first\b|\bsort(ed)? by\b/.test(shop.text)) return "search_products";
  if (isSure) return top.name;
  const isShort = shop.words.length <= 6;
  if (
    (namesAProduct || shop.pointers.length > 0) &&
    (isShort || top.name !== "out_of_scope") &&
    !ABOUT_AN_ORDER.includes(top.name) &&
    top.name !== "store_question"
  ) {
    const likeliest = likeliestOf(SHOPPING_INTENTS);
    // The cart is not edited on a hunch.
    return likeliest && likeliest.confidence >= LEAST_CONFIDENCE
      ? likeliest.name
      : shop.pointers.length > 0
        ? "product_question"
        : "search_products";
  }
  return top.confidence >= LEAST_CONFIDENCE ? top.name : null;
}
