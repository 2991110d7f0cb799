import { paymentMethodSchema } from "@/lib/core/vocabulary/orders";
import { flag, oneOf, typed, words } from "@/lib/understanding/model/arguments";
import { type Offers, offer, plainOffer } from "@/lib/understanding/model/offer";

export const OFFERS: Offers = {
  checkout: plainOffer("checkout", "Is ready to order or pay. It only shows a summary"),
  edit_address: plainOffer("edit_address", "Wants to change the address of the checkout under way", "change_address"),
  use_other_address: plainOffer("use_other_address", "Wants their earlier address for this checkout", "change_address"),
  choose_shipping: offer(
    "Chooses a way of shipping, or asks to change it",
    { method: words("its name, or fastest or cheapest") },
    ({ method }) => ({ type: "choose_shipping", method }),
    "checkout",
  ),
  choose_payment: offer(
    "Chooses a way of paying, or asks to change it",
    { method: oneOf(paymentMethodSchema.options) },
    ({ method }) => ({ type: "choose_payment", method: method?.replace("_", " ") }),
    "checkout",
  ),
  apply_discount: offer(
    "Gives a discount code to use",
    { code: typed("the code"), remove: flag("the code is to be taken off") },
    ({ code, remove }) => ({ type: "apply_discount", code, remove }),
  ),
};
