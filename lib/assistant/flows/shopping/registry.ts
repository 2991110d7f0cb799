import { addToCart } from "./add-to-cart";
import { changeCart, emptyCart, removeFromCart, viewCart } from "./change-cart";
import { compareProducts } from "./compare";
import { refineSearch } from "./discovery";
import { productQuestion, viewProduct } from "./look-at-product";
import { browse, removeConstraint, searchProducts, showMore } from "./search";

export const SHOPPING_FLOWS = {
  search_products: searchProducts,
  refine_search: refineSearch,
  remove_constraint: removeConstraint,
  show_more: showMore,
  browse,
  view_product: viewProduct,
  product_question: productQuestion,
  compare_products: compareProducts,
  add_to_cart: addToCart,
  change_cart: changeCart,
  remove_from_cart: removeFromCart,
  empty_cart: emptyCart,
  view_cart: viewCart,
};
