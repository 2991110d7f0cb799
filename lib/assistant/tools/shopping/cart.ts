import { tool } from "@/lib/assistant/tools/tool";
import { emptyCart, markCartSeen, setCartLine } from "@/lib/commerce/cart/edit";
import { readCart } from "@/lib/commerce/cart/queries";
import type { StockLine } from "@/lib/core/vocabulary/catalog";

/** Its result must reach the buyer: a price that has changed is reported by one run only. */
export const showCart = tool(async ({ tx, actor }, _: null) => {
  const cart = await readCart(tx, actor.buyerId);
  if (cart.lines.some((line) => line.seenUnitMinor !== line.unitMinor)) await markCartSeen(tx, actor.buyerId);
  return cart;
});

/** Enough to tell which line is meant. */
export const listCartLines = tool(async ({ tx, actor }, _: null) => {
  const { lines } = await readCart(tx, actor.buyerId);
  return lines.map(({ variantId, productId, title, options, quantity }) => ({
    variantId,
    productId,
    title,
    options,
    quantity,
  }));
});

export const setCartLineTool = tool(({ tx, actor }, { variantId, quantity }: StockLine) =>
  setCartLine(tx, actor.buyerId, variantId, quantity),
);

export const emptyCartTool = tool(({ tx, actor }, _: null) => emptyCart(tx, actor.buyerId));
