import { truncate } from "@/lib/core/text";
import { SEARCH_SORTS } from "@/lib/core/vocabulary/catalog";
import type { ConstraintValue } from "@/lib/core/vocabulary/constraints";
import { amount, flag, idOrWords, mapped, oneOf, question, several, words } from "@/lib/understanding/model/arguments";
import type { Values } from "@/lib/understanding/model/offer";
import { type Offers, offer, plainOffer } from "@/lib/understanding/model/offer";
import { aspectSchema, type ProductReference } from "./commands";

export const PRODUCT = mapped(
  idOrWords(["product", "cart line"], "a product's id, or words for it"),
  (named): ProductReference =>
    named.kind === "words" ? { words: named.words } : { productId: named.productId, words: truncate(named.title, 200) },
);
export const OPTIONS = several(words("a colour, size or other option, spelt as the product has it"));

const QUESTION = {
  question: question(
    "what is asked of it in plain words, if the message is roundabout or if the message also asks other things",
  ),
  aspect: oneOf(aspectSchema.options, "what the question is about, with detail for anything else"),
};

const FILTERS = {
  feature: several(words("a quality that it must have")),
  colour: words("the colour wanted"),
  size: words("the size wanted"),
  brand: words("the brand wanted"),
  without: several(words("something that it must not be or have")),
  min_price: amount("the least to pay"),
  max_price: amount("the most to pay"),
  in_stock: flag("only what is in stock is wanted"),
  on_sale: flag("only what is on sale is wanted"),
};

type Criterion = Omit<ConstraintValue, "value"> & { value: ConstraintValue["value"] | false | undefined };

function stated(criteria: Criterion[]): ConstraintValue[] {
  return criteria.flatMap(({ value, ...each }) => (value === undefined || value === false ? [] : { ...each, value }));
}

function filtersOf(given: Values<typeof FILTERS>): ConstraintValue[] {
  return stated([
    ...given.feature.map((value): Criterion => ({ facet: "topic", name: "feature", value })),
    ...(["colour", "size"] as const).map((name): Criterion => ({ facet: "option", name, value: given[name] })),
    ...given.without.map((value): Criterion => ({ facet: "exclusion", value })),
    ...(["brand", "min_price", "max_price"] as const).map((facet) => ({ facet, value: given[facet] })),
    { facet: "in_stock", value: given.in_stock && "in stock" },
    { facet: "on_sale", value: given.on_sale && "on sale" },
  ]);
}

export const OFFERS: Offers = {
  search_products: offer(
    "Looks for products. With neither thing nor need, it narrows the last search. If one listed product meets the need, use view_product",
    {
      thing: words("the kind of product, in a word or two, as the shop would call it"),
      need: words("what it is for, in a few words, where no kind of product follows from that"),
      ...FILTERS,
      sort: oneOf(SEARCH_SORTS),
    },
    ({ thing, need, sort, ...filters }) => ({
      type: "search_products",
      constraints: [
        ...stated([
          { facet: "topic", value: thing },
          { facet: "topic", name: thing ? "purpose" : "need", value: need },
        ]),
        ...filtersOf(filters),
      ],
      sort,
    }),
  ),
  refine_search: offer(
    "Wants others than those shown, or than one product",
    { change: oneOf(["cheaper", "dearer", "similar", "more"]), product: PRODUCT },
    ({ change = "more", product }) => ({ type: "refine_search", change, product, constraints: [] }),
  ),
  remove_constraint: offer(
    "Drops a condition of the last search: any price will do",
    { condition: oneOf(["max_price", "min_price", "brand", "option", "exclusion"]) },
    ({ condition }) => ({ type: "remove_constraint", facet: condition }),
    "refine_search",
  ),
  browse: plainOffer("browse", "Asks what the shop sells", "search_products"),
  view_product: offer(
    "Wants to see one product, or picks it without asking to buy it",
    { product: PRODUCT, option: OPTIONS },
    ({ product = {}, option }) => ({ type: "view_product", product, options: option }),
    "product_question",
  ),
  product_question: offer(
    "Asks about one product",
    { product: PRODUCT, option: OPTIONS, ...QUESTION },
    ({ product = {}, option, question, aspect = "detail" }, { message }) => ({
      type: "product_question",
      ...{ product, aspect, options: option },
      question: truncate(question ?? message, 500),
    }),
  ),
  compare_products: offer(
    "Asks how products differ, or which of them is more so",
    { product: several(PRODUCT), ...QUESTION },
    ({ product, question, aspect }, { message }) => ({
      type: "compare_products",
      ...{ products: product, aspect },
      question: aspect && truncate(question ?? message, 500),
    }),
  ),
};
