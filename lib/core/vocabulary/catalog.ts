import { z } from "zod";

/** A product in a list, at its cheapest variant that matches the search. */
export const productCardSchema = z.object({
  productId: z.string(),
  title: z.string(),
  priceMinor: z.int(),
  currency: z.string(),
  compareAtMinor: z.int().nullable(),
  /** True when other variants cost more, so the price reads "from". */
  priceVaries: z.boolean(),
  imageUrl: z.string().nullable(),
  inStock: z.boolean(),
});
export type ProductCard = z.infer<typeof productCardSchema>;

export type VariantRecord = {
  variantId: string;
  sku: string;
  /** One value for each of the product's `optionNames`. */
  options: string[];
  priceMinor: number;
  compareAtMinor: number | null;
  /** What can still be sold; null when there is no limit. */
  stock: number | null;
};

export type ProductRecord = {
  productId: string;
  title: string;
  description: string;
  category: string | null;
  brand: string | null;
  tags: string[];
  imageUrl: string | null;
  currency: string;
  optionNames: string[];
  variants: VariantRecord[];
};

export const SEARCH_SORTS = ["relevance", "price_low", "price_high"] as const;

/** Every part that is given must hold. `options` must all hold for one and the same variant. */
export type ProductSearch = {
  /** Free words, matched by text, by near spelling and by meaning. */
  text?: string;
  category?: string;
  brand?: string;
  /** "blue" matches the option value "Navy Blue" or, for a product with no such option, its title and tags. */
  options: string[];
  /** Words that must not describe the product or the variant. */
  exclusions: string[];
  minPriceMinor?: number;
  maxPriceMinor?: number;
  sort: (typeof SEARCH_SORTS)[number];
  offset: number;
  limit: number;
};

/** The words of the published catalogue, as the shop spells them. */
export type CatalogVocabulary = {
  categories: string[];
  brands: string[];
  options: { name: string; values: string[] }[];
};

export const cartLineSchema = z.object({
  variantId: z.string(),
  productId: z.string(),
  sku: z.string(),
  /** The product's title, then its options. */
  title: z.string(),
  quantity: z.int(),
  unitMinor: z.int(),
  imageUrl: z.string().nullable(),
});
export type CartLine = z.infer<typeof cartLineSchema>;
