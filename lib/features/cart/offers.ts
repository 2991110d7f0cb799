import { OPTIONS, PRODUCT } from "@/lib/features/discovery";
import { count, idOrWords, mapped } from "@/lib/understanding/model/arguments";
import { type Offers, offer, plainOffer } from "@/lib/understanding/model/offer";

const LINE = mapped(idOrWords(["cart line"], "a cart line's id, or words for it"), (named) =>
  named.kind === "words" ? { product: { words: named.words } } : { product: {}, variantId: named.variantId },
);
const UNNAMED = { product: {} };

export const OFFERS: Offers = {
  add_to_cart: offer(
    "Wants to buy a product. One command for each variant",
    { product: PRODUCT, option: OPTIONS, quantity: count("how many, as the shop sells it: a pair or a pack is 1") },
    ({ product = {}, option, quantity }) => ({ type: "add_to_cart", product, options: option, quantity }),
  ),
  change_cart: offer(
    "Changes or corrects a line of the cart",
    {
      line: LINE,
      quantity: count("the new quantity"),
      option: OPTIONS,
      product: { ...PRODUCT, takes: `another product in its place: ${PRODUCT.takes}` },
      part: count("how many of its units get the new option, if not all"),
    },
    ({ line = UNNAMED, quantity, option, product, part }) => ({
      type: "change_cart",
      ...line,
      quantity,
      options: option,
      to: product,
      part,
    }),
  ),
  remove_from_cart: offer("Takes a whole line out of the cart", { line: LINE }, ({ line = UNNAMED }) => ({
    type: "remove_from_cart",
    ...line,
  })),
  empty_cart: plainOffer("empty_cart", "Empties the cart"),
  undo: plainOffer("undo", "Takes back the last change to the cart"),
  view_cart: plainOffer("view_cart", "Asks what is in the cart, or its total"),
};
