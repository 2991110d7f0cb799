import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { addToCart } from "./add";
import { changeCart } from "./change";
import { COMMANDS } from "./commands";
import { viewCart } from "./edit";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { emptyCart, keepInCart, removeFromCart, undo } from "./remove";
import { TOOLS, WRITES } from "./tools";

export { isQuantity, pricesSeen } from "./edit";
export { readCartEdit } from "./read";
export { cartSurface, yourCart } from "./replies";

const names = {
  commands: COMMANDS,
  tools: TOOLS,
  writes: WRITES,
};

export const cart: Declaration<typeof names> & Reads = {
  ...names,
  area: "Cart",
  offers: OFFERS,
  ...READS,
  flows: {
    add_to_cart: addToCart,
    change_cart: changeCart,
    remove_from_cart: removeFromCart,
    keep_in_cart: keepInCart,
    undo,
    empty_cart: emptyCart,
    view_cart: viewCart,
  },
  traits: {
    needs_cart: ["add_to_cart", "change_cart", "remove_from_cart", "keep_in_cart", "view_cart"],
    stands_alone: (command) =>
      (command.type === "add_to_cart" || command.type === "remove_from_cart") &&
      Boolean(command.product.words) &&
      !command.product.shown,
    edits_cart: ["add_to_cart", "change_cart", "remove_from_cart", "keep_in_cart", "empty_cart", "undo"],
    opening: ["view_cart", "empty_cart"],
  },
};
