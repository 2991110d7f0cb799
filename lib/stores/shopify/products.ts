import { z } from "zod";
import { htmlToText } from "@/lib/commerce/catalog/import/html-text";
import { LIMITS } from "@/lib/core/limits";
import { storable, truncate } from "@/lib/core/text";
import { imageUrlSchema } from "@/lib/core/vocabulary/catalog";
import type { Listed, Listing, RemoteProduct } from "@/lib/stores/connected/remote";
import type { AdminApi } from "./admin-api";
import { MORE_VARIANTS, PRODUCT_BY_ID, PRODUCT_COUNT, PRODUCTS } from "./queries";
import { changedSince, decimalSchema, gid, idSchema, instantSchema, minorOf, pageOf, textSchema } from "./values";

const PRODUCTS_A_PAGE = 100;
/** A page ends early once it has this many, since each of its products may have 2,048. */
const VARIANTS_A_PAGE = 2500;

const name = textSchema(LIMITS.productNameCharacters);

const variantSchema = z.object({
  id: idSchema,
  sku: name,
  price: decimalSchema.nullable().catch(null),
  compareAtPrice: decimalSchema.nullable().catch(null),
  taxable: z.boolean(),
  inventoryQuantity: z.int().nullable(),
  inventoryPolicy: z.string(),
  selectedOptions: z.array(z.object({ name, value: name })),
  inventoryItem: z.object({ tracked: z.boolean(), requiresShipping: z.boolean() }),
});
type Variant = z.infer<typeof variantSchema>;

const productSchema = z.object({
  id: idSchema,
  title: name,
  handle: z.string(),
  descriptionHtml: z.string().nullable(),
  productType: name,
  vendor: name,
  tags: z.array(name),
  status: z.string(),
  publishedAt: z.string().nullable(),
  onlineStoreUrl: z
    .url({ protocol: /^https?$/ })
    .nullable()
    .catch(null),
  updatedAt: instantSchema,
  isGiftCard: z.boolean(),
  requiresSellingPlan: z.boolean(),
  featuredMedia: z
    .object({ preview: z.object({ image: z.object({ url: imageUrlSchema }) }) })
    .nullable()
    .catch(null),
  variants: pageOf(variantSchema),
});
type Product = z.infer<typeof productSchema>;

const shop = z.object({ currencyCode: z.string() });
const oneSchema = z.object({ shop, product: productSchema.nullable() });
const listSchema = z.object({
  shop,
  products: z.object({
    edges: z.array(z.object({ cursor: z.string(), node: productSchema })),
    pageInfo: z.object({ hasNextPage: z.boolean() }),
  }),
});
const moreSchema = z.object({ product: z.object({ variants: pageOf(variantSchema) }).nullable() });

/** Shopify gives a product that has no options one called "Title". */
function optionsOf({ selectedOptions }: Variant): Variant["selectedOptions"] {
  return selectedOptions.filter((option) => option.name !== "Title" || option.value !== "Default Title");
}

function variantOf(variant: Variant, currency: string): RemoteProduct["variants"] {
  const priceMinor = variant.price === null ? null : minorOf(variant.price, currency);
  if (priceMinor === null || priceMinor > LIMITS.priceMinor) return [];
  const wasMinor = minorOf(variant.compareAtPrice ?? "0", currency);
  const limited = variant.inventoryItem.tracked && variant.inventoryPolicy === "DENY";
  return [
    {
      id: variant.id,
      sku: variant.sku,
      options: optionsOf(variant).map(({ value }) => value),
      priceMinor,
      compareAtMinor: wasMinor > priceMinor && wasMinor <= LIMITS.priceMinor ? wasMinor : null,
      stock: limited ? Math.min(Math.max(variant.inventoryQuantity ?? 0, 0), LIMITS.stockUnits) : null,
      taxable: variant.taxable,
      requiresShipping: variant.inventoryItem.requiresShipping,
    },
  ];
}

/** Null if the product is deleted meanwhile. */
async function variantsOf(api: AdminApi, { id, variants }: Product): Promise<Variant[] | null> {
  // Variants are paged by position, so one that is moved meanwhile may come twice.
  const all = new Map(variants.nodes.map((variant) => [variant.id, variant]));
  for (let after = variants.next; after !== null && all.size < LIMITS.productVariants; ) {
    const { product } = await api.page(MORE_VARIANTS, { id: gid("Product", id), first: 250, after }, moreSchema);
    if (!product) return null;
    for (const variant of product.variants.nodes) all.set(variant.id, variant);
    after = product.variants.next === after ? null : product.variants.next;
  }
  return [...all.values()].slice(0, LIMITS.productVariants);
}

async function wholeProduct(api: AdminApi, product: Product, currency: string): Promise<RemoteProduct | null> {
  const variants = await variantsOf(api, product);
  if (!variants) return null;
  // A store that is behind a password gives no `onlineStoreUrl`, even for what it has published.
  const online = product.onlineStoreUrl !== null || product.publishedAt !== null;
  const description = storable(htmlToText(product.descriptionHtml ?? "")).trim();
  return {
    id: product.id,
    title: product.title || truncate(product.handle, LIMITS.productNameCharacters),
    description: truncate(description, LIMITS.productDescriptionCharacters),
    category: product.productType || null,
    brand: product.vendor || null,
    tags: product.tags.filter(Boolean).slice(0, LIMITS.productTags),
    imageUrl: product.featuredMedia?.preview.image.url ?? null,
    optionNames: variants[0] ? optionsOf(variants[0]).map((option) => option.name) : [],
    published: product.status === "ACTIVE" && online,
    giftCard: product.isGiftCard,
    url: online ? (product.onlineStoreUrl ?? `${api.origin}/products/${encodeURIComponent(product.handle)}`) : null,
    changedAt: product.updatedAt,
    // A cart link cannot carry a subscription.
    variants: product.requiresSellingPlan ? [] : variants.flatMap((variant) => variantOf(variant, currency)),
  };
}

/** Shopify counts a change of stock as a change of the product. */
export async function listProducts(api: AdminApi, { since, cursor }: Listing): Promise<Listed<RemoteProduct>> {
  if (cursor !== null) await api.rest();
  const variables = { first: PRODUCTS_A_PAGE, after: cursor, query: changedSince(since) };
  const { shop, products } = await api.page(PRODUCTS, variables, listSchema);
  const items: RemoteProduct[] = [];
  let variants = 0;
  let next = cursor;
  for (const edge of products.edges) {
    if (variants >= VARIANTS_A_PAGE) return { items, next };
    const product = await wholeProduct(api, edge.node, shop.currencyCode);
    if (product) items.push(product);
    variants += product?.variants.length ?? 0;
    next = edge.cursor;
  }
  return { items, next: products.pageInfo.hasNextPage ? next : null };
}

export async function countProducts(api: AdminApi): Promise<number> {
  const schema = z.object({ productsCount: z.object({ count: z.int() }) });
  return (await api.query(PRODUCT_COUNT, {}, schema)).productsCount.count;
}

export async function readProducts(api: AdminApi, ids: string[]): Promise<RemoteProduct[]> {
  const found: RemoteProduct[] = [];
  for (const id of ids) {
    const { shop, product } = await api.query(PRODUCT_BY_ID, { id: gid("Product", id) }, oneSchema);
    const whole = product && (await wholeProduct(api, product, shop.currencyCode));
    if (whole) found.push(whole);
  }
  return found;
}
