import { z } from "zod";
import { htmlToText } from "@/lib/commerce/catalog/import/html-text";
import { NO_CATEGORY } from "@/lib/commerce/catalog/import/woocommerce-words";
import { LIMITS } from "@/lib/core/limits";
import { truncate } from "@/lib/core/text";
import { imageUrlSchema } from "@/lib/core/vocabulary/catalog";
import type { RemoteProduct } from "@/lib/stores/connected/remote";
import { decimalField, idField, listField, minorOf, nameField, textField, timeField } from "./fields";

/** What a simple product and a variation have in common. */
export const offerSchema = z.object({
  id: idField,
  status: textField,
  sku: textField,
  price: decimalField.nullable().catch(null),
  regular_price: decimalField.nullable().catch(null),
  /** A variation's is "parent" when it shares its product's stock, and the quantity is then the product's. */
  manage_stock: z.union([z.boolean(), z.literal("parent")]).catch(false),
  stock_quantity: z.number().nullable().catch(null),
  stock_status: textField,
  backorders_allowed: z.boolean().catch(false),
  tax_status: z.string().catch("taxable"),
  virtual: z.boolean().catch(false),
  date_modified_gmt: timeField.catch(new Date(0)),
});
type Offer = z.infer<typeof offerSchema>;

export const variationSchema = offerSchema.extend({
  attributes: listField(z.object({ name: nameField, option: nameField })),
});
export type Variation = z.infer<typeof variationSchema>;

const namesField = listField(z.object({ name: nameField }).transform(({ name }) => name));

export const productSchema = offerSchema.extend({
  name: nameField,
  type: z.string().catch("simple"),
  permalink: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .nullable()
    .catch(null),
  catalog_visibility: textField,
  post_password: textField,
  short_description: textField,
  description: textField,
  categories: namesField,
  brands: namesField,
  tags: namesField,
  images: listField(z.object({ src: imageUrlSchema })),
  attributes: listField(
    z.object({
      name: nameField,
      variation: z.boolean().catch(false),
      visible: z.boolean().catch(true),
      options: listField(nameField),
    }),
  ),
  variations: listField(idField),
});
export type Product = z.infer<typeof productSchema>;

/** Null when there is no limit. */
export function stockOf(offer: Offer): number | null {
  if (offer.stock_status === "outofstock") return 0;
  if (!offer.manage_stock || offer.backorders_allowed || offer.stock_quantity === null) return null;
  return Math.min(Math.max(Math.floor(offer.stock_quantity), 0), LIMITS.stockUnits);
}

/** None without a price, since WooCommerce will not sell it. */
function variantsOf(offer: Offer, options: string[], currency: string): RemoteProduct["variants"] {
  if (offer.price === null) return [];
  const priceMinor = minorOf(currency, offer.price);
  const regularMinor = minorOf(currency, offer.regular_price ?? "0");
  if (priceMinor < 0 || priceMinor > LIMITS.priceMinor) return [];
  return [
    {
      id: String(offer.id),
      sku: truncate(offer.sku.trim(), LIMITS.productNameCharacters),
      options,
      priceMinor,
      compareAtMinor: regularMinor > priceMinor && regularMinor <= LIMITS.priceMinor ? regularMinor : null,
      stock: stockOf(offer),
      taxable: offer.tax_status === "taxable",
      requiresShipping: !offer.virtual,
    },
  ];
}

function offerOf(
  product: Product,
  variations: Variation[],
  currency: string,
): Pick<RemoteProduct, "optionNames" | "variants"> {
  const none = { optionNames: [], variants: [] };
  if (product.type === "grouped" || product.type === "external") return none;
  if (!product.type.startsWith("variable")) return { ...none, variants: variantsOf(product, [], currency) };
  const optionNames = product.attributes.filter(({ variation, name }) => variation && name).map(({ name }) => name);
  if (optionNames.length > LIMITS.productOptions) return none;
  const seen = new Set<string>();
  const variants = variations.flatMap((variation) => {
    const options = optionNames.map((name) => variation.attributes.find((each) => each.name === name)?.option ?? "");
    // A link cannot choose for a variation that stands for "any size". Of two alike, the store sells the first.
    if (variation.status === "private" || options.includes("") || seen.has(options.join("\n"))) return [];
    seen.add(options.join("\n"));
    return variantsOf(variation, options, currency);
  });
  return { optionNames, variants };
}

export function toProduct(product: Product, variations: Variation[], currency: string): RemoteProduct {
  const [category = null, ...otherCategories] = product.categories.filter((name) => name && !NO_CATEGORY.test(name));
  const describing = product.attributes.flatMap(({ variation, visible, options }) =>
    visible && !variation ? options : [],
  );
  const texts = [product.short_description, product.description].map((html) => htmlToText(html).trim());
  return {
    id: String(product.id),
    url: product.permalink,
    changedAt: new Date(Math.max(...[product, ...variations].map((each) => each.date_modified_gmt.getTime()))),
    title: product.name || `#${product.id}`,
    description: truncate([...new Set(texts)].join("\n").trim(), LIMITS.productDescriptionCharacters),
    category,
    brand: product.brands[0] || null,
    tags: [...new Set([...product.tags, ...otherCategories, ...describing])]
      .filter(Boolean)
      .slice(0, LIMITS.productTags),
    imageUrl: product.images[0]?.src ?? null,
    published: product.status === "publish" && product.catalog_visibility !== "hidden" && !product.post_password,
    giftCard: /gift.?card/.test(product.type),
    ...offerOf(product, variations, currency),
  };
}
