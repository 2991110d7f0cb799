import { z } from "zod";
import { inWords } from "@/lib/core/text";

/** `label` is the buyer's pseudonym, the same on every redacted page. */
export const namedBuyerSchema = z.object({ id: z.string(), label: z.string() });
export type NamedBuyer = z.infer<typeof namedBuyerSchema>;

export const caseLinkSchema = z.object({ id: z.string(), number: z.int() });
export type CaseLink = z.infer<typeof caseLinkSchema>;

/** Features coin their own codes. One without wording here reads as its own words. */
function wording(words: Record<string, string>): (code: string) => string {
  return (code) => (Object.hasOwn(words, code) && words[code]) || inWords(code);
}

export const goalInWords = wording({
  tracking: "Tracking an order",
  cancellation: "Cancelling an order",
  address_change: "Changing an address",
  order_edit: "Changing an order",
  order_problem: "Problem with an order",
  refund_status: "Asking after a refund",
  support: "With staff",
  seller_sign_in: "Seller signing in",
  seller_verification: "Seller verification",
  product_draft: "Seller's new product",
  seller_orders: "Seller's orders",
  payout: "Seller's payout",
});

/** The checkpoints at which a summary waits to be confirmed. */
export const CONFIRMING_STEPS = ["summary", "confirm", "confirm_shipment", "confirm_message"];

export const stepInWords = wording({
  ...Object.fromEntries(CONFIRMING_STEPS.map((step) => [step, "Asked to confirm"])),
  browsing: "Browsing the range",
  results: "Looking at results",
  no_results: "Found nothing",
  viewing: "Looking at a product",
  choosing: "Choosing an option",
  cart: "Filling the cart",
  address: "Asked for an address",
  store: "Sent to the store's checkout",
  which_order: "Asked which order",
  email: "Asked for an email address",
  code: "Asked for the emailed code",
  postcode: "Asked for the postcode",
  item: "Asked which item",
  option: "Asked what to send instead",
  what: "Asked what to change",
  with_staff: "Waiting on the case",
  on_hold: "On hold",
});

export const blockerInWords = wording({
  out_of_stock: "An item is out of stock",
  no_shipping: "No shipping to that address",
  not_sold: "Not sold here",
  max_price: "Nothing at that price",
  min_price: "Nothing at that price",
  option: "Not in that option",
  brand: "Not from that brand",
  exclusion: "All ruled out",
  switched_off: "Switched off",
  paused: "With staff",
  store_away: "The store did not answer",
  hold: "On hold",
  unconfirmed: "The summary was not confirmed",
  left_at_address: "Left at the address form",
  left_at_store: "Left at the store's checkout",
});

/** Why a confirmation came to nothing. */
export const LAPSE_CAUSES = {
  time_limit: "Ran out of time",
  declined: "The buyer declined",
  facts_changed: "Something in it changed",
  impossible: "It could no longer be done",
  replaced: "Replaced by a newer summary",
  paused: "Staff took over",
  switched_off: "Switched off",
  store_refused: "The store did not do it",
  erased: "The chat was erased",
};
export type LapseCause = keyof typeof LAPSE_CAUSES;
export const lapseCauseSchema = z.enum(Object.keys(LAPSE_CAUSES) as [LapseCause, ...LapseCause[]]);

export const actionInStaffWords = wording({
  place_order: "Order",
  cancel_order: "Cancellation",
  request_refund: "Refund request",
  change_address: "Address change",
  edit_order: "Order change",
  request_exchange: "Exchange request",
  submit_verification: "Seller verification",
  publish_product: "Seller's new product",
  mark_shipped: "Seller's shipment",
  message_customer: "Seller's message",
  request_payout: "Seller's payout",
});
