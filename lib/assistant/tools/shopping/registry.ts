import { emptyCartTool, listCartLines, setCartLineTool, showCart } from "./cart";
import { chooseVariant } from "./choose-variant";
import { listCategories } from "./list-categories";
import { quoteDescription } from "./quote-description";
import { readProductsTool } from "./read-products";
import { searchProductsTool } from "./search-products";

export const SHOPPING_TOOLS = {
  search_products: searchProductsTool,
  list_categories: listCategories,
  read_products: readProductsTool,
  choose_variant: chooseVariant,
  quote_description: quoteDescription,
  show_cart: showCart,
  list_cart_lines: listCartLines,
  set_cart_line: setCartLineTool,
  empty_cart: emptyCartTool,
};
