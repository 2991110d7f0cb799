import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { COMMANDS } from "./commands";
import { compareProducts } from "./compare";
import { productQuestion, viewProduct } from "./look-at-product";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { refineSearch } from "./refine";
import { browse, removeConstraint, searchProducts, showMore } from "./search";
import { TOOLS } from "./tools";

export { ITEM, type ProductReference } from "./commands";
export { isStory } from "./constraints";
export { forgetShopping, shopping } from "./goal";
export { choosing, isStep, readChoice, select, unsettled } from "./offer-product";
export { OPTIONS, PRODUCT } from "./offers";
export {
  completing,
  isPointing,
  itemOf,
  listedIn,
  optionsOf,
  quantityOf,
  referencesOf,
  replacementIn,
  titlesIn,
  withNames,
  withRefusals,
  wordsOf,
} from "./read-item";
export { inView, resolveProduct } from "./references";
export { notMade, soldOut, whichOption } from "./replies/product";
export { constraintLabel, watchChoice } from "./replies/search";
export { choose as chooseAmong, outlineOf } from "./tools/variants";

const names = {
  commands: COMMANDS,
  goals: { shopping: { child: false } },
  tools: TOOLS,
};

export const discovery: Declaration<typeof names> & Reads = {
  ...names,
  area: "Finding products",
  offers: OFFERS,
  ...READS,
  flows: {
    search_products: searchProducts,
    refine_search: refineSearch,
    remove_constraint: removeConstraint,
    show_more: showMore,
    browse,
    view_product: viewProduct,
    product_question: productQuestion,
    compare_products: compareProducts,
  },
  traits: {
    // A need that names nothing may as well be an answer to staff: "the handle is broken".
    opening: (command) =>
      command.type === "browse" ||
      (command.type === "search_products" && command.constraints.every(({ name }) => name !== "need")),
    looks: ["search_products", "refine_search", "view_product", "product_question", "compare_products"],
  },
};
