import { z } from "zod";

/** What a typed message can mean. The descriptions are shown to staff who teach, and to a language model. */
export const INTENTS = {
  search_products: "Looks for products, or asks whether the shop sells something",
  refine_search: "Changes the last search: cheaper, another colour, not leather, show more",
  product_question: "Asks about one product: its material, sizes, price or stock",
  compare_products: "Asks how two or more products differ",
  add_to_cart: "Wants to buy or add a product",
  change_cart: "Changes the quantity, size or colour of something in the cart",
  remove_from_cart: "Takes something out of the cart",
  empty_cart: "Empties the whole cart",
  undo: "Takes back the last change to the cart",
  view_cart: "Asks what is in the cart, or its total",
  checkout: "Is ready to order or pay",
  apply_discount: "Gives a discount code to use",
  track_order: "Asks where an order is, its status, or when it will arrive",
  cancel_order: "Wants to cancel an order that was placed",
  request_refund: "Wants money back for an order, or to return something",
  edit_order: "Wants to add to, remove from or change an order that has not shipped",
  exchange_item: "Wants another size or colour, or a replacement, of something received",
  refund_status: "Asks about a refund, return or exchange that is already under way",
  order_problem: "Says that a parcel is late or lost, or that something in it is missing, wrong or damaged",
  billing_problem: "Was charged twice or wrongly by the shop, or cannot pay",
  account_help: "Asks about signing in, a password, their details or a subscription",
  site_problem: "Says that the shop's site is slow or broken",
  complaint: "Is unhappy with the shop or the assistant",
  watch_stock: "Asks when something will be back in stock, or to be told when it is",
  change_address: "Wants to change the delivery address",
  request_human: "Asks for a person",
  store_question: "Asks about the shop: shipping, returns, payment, hours, offers, policies",
  risk: "Reports fraud, a stolen card or a hacked account, or threatens legal action",
  affirm: "Says yes or agrees",
  deny: "Says no or disagrees",
  greeting: "Says hello",
  thanks: "Says thank you",
  goodbye: "Says goodbye",
  resume: "Asks where things were left, or to go on with them",
  abandon: "Gives up on what is in progress: never mind, forget it",
  start_over: "Wants to start again from nothing",
  repeat: "Asks to hear the last answer again",
  help: "Asks what the assistant is or can do",
  seller_sign_in: "Is a seller or wants to become one",
  seller_verification: "A seller asks about verifying their business",
  seller_draft: "A seller lists a new product, or goes back to a product draft",
  seller_orders: "A seller asks about their sales, marks one shipped or writes to its customer",
  seller_payouts: "A seller asks for their balance or a payout",
  out_of_scope: "Anything that has nothing to do with this shop",
} as const;

export type IntentName = keyof typeof INTENTS;
export const intentNameSchema = z.enum(Object.keys(INTENTS) as [IntentName, ...IntentName[]]);

export function isIntent(name: string | undefined): name is IntentName {
  return name !== undefined && Object.hasOwn(INTENTS, name);
}

export const scoredIntentSchema = z.object({ name: intentNameSchema, confidence: z.number() });
export type ScoredIntent = z.infer<typeof scoredIntentSchema>;

export const entitySchema = z.object({
  kind: z.enum([
    "quantity",
    "min_price",
    "max_price",
    "option",
    "category",
    "brand",
    "exclusion",
    "reference",
    "order_number",
    "discount_code",
    "email",
    "address",
  ]),
  value: z.union([z.string(), z.number()]),
});
export type Entity = z.infer<typeof entitySchema>;
