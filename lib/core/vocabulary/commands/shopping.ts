import { z } from "zod";
import { SEARCH_SORTS } from "@/lib/core/vocabulary/catalog";
import { constraintValueSchema, facetSchema } from "@/lib/core/vocabulary/constraints";

const words = z.string().max(200);

/** How a buyer points at a product. With no `index`, `pick` or `words` it means "it". */
const productReferenceSchema = z.object({
  /** From a button, where the product is known exactly. */
  productId: z.string().optional(),
  /** 1 is the first one shown and -1 the last. */
  index: z.int().optional(),
  pick: z.enum(["cheapest", "dearest", "other", "both"]).optional(),
  /** Part of its name, or an option such as "blue". */
  words: words.optional(),
});
export type ProductReference = z.infer<typeof productReferenceSchema>;

const product = productReferenceSchema;
const options = z.array(words).max(6);
/** Unchecked on purpose: the flow explains why 0, -1 or a million will not do. */
const quantity = z.number();

export const SHOPPING_COMMANDS = [
  z.object({
    type: z.literal("search_products"),
    constraints: z.array(constraintValueSchema).max(12),
    sort: z.enum(SEARCH_SORTS).optional(),
  }),
  z.object({
    type: z.literal("refine_search"),
    change: z.enum(["cheaper", "dearer", "more", "same"]),
    constraints: z.array(constraintValueSchema).max(12),
    product: product.optional(),
  }),
  z.object({
    type: z.literal("remove_constraint"),
    facet: facetSchema.optional(),
    name: words.optional(),
    value: words.optional(),
  }),
  z.object({ type: z.literal("show_more") }),
  z.object({ type: z.literal("browse"), by: z.enum(["category", "brand"]).optional() }),
  z.object({ type: z.literal("view_product"), product, quantity: quantity.optional(), options: options.optional() }),
  z.object({
    type: z.literal("product_question"),
    product,
    question: z.string().max(500),
    options: options.optional(),
  }),
  z.object({ type: z.literal("compare_products"), products: z.array(product).max(4) }),
  z.object({ type: z.literal("add_to_cart"), product, quantity: quantity.optional(), options: options.optional() }),
  z.object({
    type: z.literal("change_cart"),
    product,
    /** From a button, where the line is known exactly. */
    variantId: z.string().optional(),
    quantity: quantity.optional(),
    /** Added to the quantity: "one more". */
    more: quantity.optional(),
    options: options.optional(),
  }),
  z.object({
    type: z.literal("remove_from_cart"),
    product,
    variantId: z.string().optional(),
    quantity: quantity.optional(),
  }),
  z.object({ type: z.literal("empty_cart") }),
  z.object({ type: z.literal("view_cart") }),
] as const;
