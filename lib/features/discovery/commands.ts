import { z } from "zod";
import { SEARCH_SORTS } from "@/lib/core/vocabulary/catalog";
import { constraintValueSchema, facetSchema } from "@/lib/core/vocabulary/constraints";

const words = z.string().max(200);

/** How a buyer points at a product. With no `index`, `pick` or `words` it means "it". */
const product = z.object({
  /** From a button, where the product is known exactly. */
  productId: z.string().optional(),
  /** 1 is the first one shown and -1 the last. */
  index: z.int().optional(),
  pick: z.enum(["cheapest", "dearest", "other", "both", "all"]).optional(),
  /** As it was shown: "the $30 one". */
  priceMinor: z.int().optional(),
  /** Part of its name, or an option such as "blue". */
  words: words.optional(),
  /** Part of the name of one that is not meant. */
  not: words.optional(),
  /** The words only tell it from others that were spoken of: "the blue one". */
  shown: z.boolean().optional(),
});
export type ProductReference = z.infer<typeof product>;

const options = z.array(words).max(6);
/** Unchecked on purpose: the flow explains why 0, -1 or a million will not do. */
const quantity = z.number();

/** What a question asks of a product. A `detail` is whatever its description may tell. */
export const aspectSchema = z.enum([
  "price",
  "stock",
  "options",
  "brand",
  "size",
  "capacity",
  "weight",
  "material",
  "care",
  "duration",
  "detail",
]);
export type Aspect = z.infer<typeof aspectSchema>;
export const FROM_FIELDS: readonly (Aspect | undefined)[] = ["price", "stock", "options", "brand"];

/** How any command says which product, which of its options and how many. */
export const ITEM = { product, options, quantity };

export const COMMANDS = [
  z.object({
    type: z.literal("search_products"),
    constraints: z.array(constraintValueSchema).max(12),
    sort: z.enum(SEARCH_SORTS).optional(),
  }),
  z.object({
    type: z.literal("refine_search"),
    change: z.enum(["cheaper", "dearer", "more", "same", "similar"]),
    constraints: z.array(constraintValueSchema).max(12),
    product: product.optional(),
  }),
  z.object({
    type: z.literal("remove_constraint"),
    facet: facetSchema.optional(),
    name: words.optional(),
    value: z.string().max(400).optional(),
  }),
  z.object({ type: z.literal("show_more") }),
  z.object({ type: z.literal("browse"), by: z.enum(["category", "brand"]).optional() }),
  z.object({ type: z.literal("view_product"), product, quantity: quantity.optional(), options: options.optional() }),
  z.object({
    type: z.literal("product_question"),
    product,
    question: z.string().max(500),
    aspect: aspectSchema.optional(),
    options: options.optional(),
    quantity: quantity.optional(),
  }),
  z.object({
    type: z.literal("compare_products"),
    products: z.array(product).max(4),
    /** The point on which they are compared. */
    question: z.string().max(500).optional(),
    aspect: aspectSchema.optional(),
  }),
] as const;
