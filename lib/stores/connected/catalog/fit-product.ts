import type { ProductDraft } from "@/lib/commerce/catalog/plan-change";
import { LIMITS } from "@/lib/core/limits";
import { storable, truncate } from "@/lib/core/text";
import { imageUrlSchema, priceMinorSchema, type VariantInput } from "@/lib/core/vocabulary/catalog";
import { mirroredId } from "@/lib/core/vocabulary/stores";
import type { RemoteProduct } from "@/lib/stores/connected/remote";

/** With no draft, the product is left out. `fault` says why, unless the store does not sell it either. */
export type Fitted = { draft: ProductDraft | null; fault: string | null };

const TITLE_IN_A_WARNING = 60;

function name(text: string): string {
  return truncate(storable(text).trim(), LIMITS.productNameCharacters);
}

function isPrice(amount: number | null): boolean {
  return priceMinorSchema.safeParse(amount).success;
}

function webAddress(address: string | null): string | null {
  return address && /^https?:/i.test(address) ? (imageUrlSchema.safeParse(storable(address)).data ?? null) : null;
}

function variantsOf({ variants, optionNames }: RemoteProduct, storeKey: string): VariantInput[] {
  const priced = new Map(variants.filter(({ priceMinor }) => isPrice(priceMinor)).map((each) => [each.id, each]));
  return [...priced.values()].slice(0, LIMITS.productVariants).map(({ id, sku, options, stock, ...rest }) => ({
    ...rest,
    variantId: mirroredId("var", storeKey, id),
    sku: name(sku),
    options: optionNames.map((_, at) => name(options[at] ?? "")),
    compareAtMinor: isPrice(rest.compareAtMinor) ? rest.compareAtMinor : null,
    stock: stock === null ? null : Math.min(Math.max(Math.floor(stock), 0), LIMITS.stockUnits),
  }));
}

export function leftOutBecause({ id, title, published }: RemoteProduct, reason: string): Fitted {
  const named = truncate(name(title), TITLE_IN_A_WARNING) || `#${id}`;
  return { draft: null, fault: published ? `“${named}” is left out: ${reason}.` : null };
}

/** Cuts a store's product to our limits. */
export function fitProduct(product: RemoteProduct, storeKey: string): Fitted {
  const { id, title, description, category, brand, tags, optionNames, published, giftCard } = product;
  if (optionNames.length > LIMITS.productOptions)
    return leftOutBecause(product, `it has more than ${LIMITS.productOptions} options`);
  const variants = variantsOf(product, storeKey);
  if (variants.length === 0) return leftOutBecause(product, "it has no price, or a link cannot put it in a cart");
  const draft = {
    ...{ productId: mirroredId("prod", storeKey, id), mirrored: true, published, giftCard, variants },
    title: name(title) || `#${id}`,
    description: truncate(storable(description).trim(), LIMITS.productDescriptionCharacters),
    category: category && name(category),
    brand: brand && name(brand),
    tags: tags.map(name).filter(Boolean).slice(0, LIMITS.productTags),
    optionNames: optionNames.map(name),
    imageUrl: webAddress(product.imageUrl),
    url: webAddress(product.url),
  };
  return { draft, fault: null };
}
