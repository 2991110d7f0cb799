import { z } from "zod";
import { EXPECTED } from "@/lib/core/edits";
import { LIMITS } from "@/lib/core/limits";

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
  /** Its page in the connected store. Older replies have none. */
  url: z.string().nullish(),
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

/** What a variant is charged for besides its price. */
export type VariantCharges = { taxable: boolean; requiresShipping: boolean };

/** The same with its product's flags. A gift card is money: it is neither taxed nor discounted. */
export type Charges = VariantCharges & { giftCard: boolean; finalSale: boolean };

export type ProductRecord = {
  productId: string;
  title: string;
  description: string;
  category: string | null;
  brand: string | null;
  tags: string[];
  imageUrl: string | null;
  /** Its page in the connected store. */
  url: string | null;
  currency: string;
  optionNames: string[];
  variants: VariantRecord[];
};

export const SEARCH_SORTS = ["relevance", "price_low", "price_high"] as const;

/** Every part that is given must hold. `options` must all hold for one and the same variant. */
export type ProductSearch = {
  /** Free words, matched by text, by near spelling and by meaning. */
  text?: string;
  /** What it is wanted for, in the buyer's own words. It orders what `text` finds, and without that it is the search. */
  need?: string;
  /** The id of a product: others of its kind are wanted. */
  like?: string;
  inStock?: boolean;
  onSale?: boolean;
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

/** At today's prices, the oldest line first. */
export type Cart = {
  lines: (CartLine &
    Charges &
    Pick<SaleVariant, "options" | "stock" | "sellable" | "sellerId"> & { seenUnitMinor: number })[];
  totalMinor: number;
  currency: string;
};

/** A variant with what selling it needs to know of its product. */
export type SaleVariant = VariantRecord &
  Charges & {
    productId: string;
    /** The product's title, then its options. */
    title: string;
    imageUrl: string | null;
    sellerId: string | null;
    /** Published and not retired, whatever its stock. */
    sellable: boolean;
  };

export type StockLine = { variantId: string; quantity: number };

export function variantTitle(productTitle: string, options: readonly string[]): string {
  const named = options.filter(Boolean);
  return named.length > 0 ? `${productTitle} (${named.join(", ")})` : productTitle;
}

const name = z.string().trim().max(LIMITS.productNameCharacters);
export const priceMinorSchema = z.int().min(0).max(LIMITS.priceMinor);
export const stockSchema = z.int().min(0).max(LIMITS.stockUnits).nullable();

/** A web address, or a path on this server. */
export const imageUrlSchema = z
  .string()
  .max(2000)
  .regex(/^(https?:\/\/|\/(?![/\\]))\S+$/i, "Use an address that starts with https://");

const variantInputSchema = z.object({
  /** Names the variant to change. Without it, one is recognised by its options or SKU. */
  variantId: z.string().optional(),
  sku: name.optional(),
  options: z.array(name).max(LIMITS.productOptions).optional(),
  priceMinor: priceMinorSchema,
  compareAtMinor: priceMinorSchema.nullable().optional(),
  stock: stockSchema.optional(),
  taxable: z.boolean().optional(),
  requiresShipping: z.boolean().optional(),
});

/** A field that is left out keeps its value, or for a new product takes its default. */
export const productInputSchema = z.object({
  title: name.min(1),
  description: z.string().trim().max(LIMITS.productDescriptionCharacters).optional(),
  category: name.nullable().optional(),
  brand: name.nullable().optional(),
  tags: z.array(name.min(1)).max(LIMITS.productTags).optional(),
  imageUrl: imageUrlSchema.nullable().optional(),
  optionNames: z.array(name.min(1)).max(LIMITS.productOptions).optional(),
  published: z.boolean().optional(),
  giftCard: z.boolean().optional(),
  finalSale: z.boolean().optional(),
  variants: z.array(variantInputSchema).min(1).max(LIMITS.productVariants),
});
export type ProductInput = z.infer<typeof productInputSchema>;
export type VariantInput = z.infer<typeof variantInputSchema>;

/** Only what is to change. A variant with no `variantId` is added, and one that is not mentioned stays as it is. */
export const productEditSchema = productInputSchema
  .extend({
    variants: z.array(variantInputSchema.partial().extend(EXPECTED)).max(LIMITS.productVariants),
    withdrawVariantIds: z.array(z.string()).max(LIMITS.productVariants),
    ...EXPECTED,
  })
  .partial();
export type ProductEdit = z.infer<typeof productEditSchema>;
