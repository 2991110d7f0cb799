import { LIMITS } from "@/lib/core/limits";
import type { Listed, Listing, RemoteProduct } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { type Api, bodyOf } from "./api";
import { fieldsOf } from "./fields";
import { readPage, readRows, rowsSchema } from "./paging";
import { type Product, productSchema, toProduct, type Variation, variationSchema } from "./product";
import { readCurrency } from "./settings";

/** A page ends with the product that brings it to so many, which bounds its time and its memory. */
const PAGE_VARIATIONS = 1000;
const PRODUCTS = { status: "any", _fields: fieldsOf(productSchema) };
const VARIATIONS = { _fields: fieldsOf(variationSchema) };

function variationIdsOf(product: Product): number[] {
  return product.variations.slice(0, LIMITS.productVariants);
}

/** By id, so that no change can move one off its page. Before WooCommerce 10.3, each product must be asked for its own. */
async function readVariations(api: Api, products: Product[]): Promise<Map<number, Variation>> {
  const variable = products.filter(({ variations }) => variations.length > 0);
  const together =
    variable.length > 1 && (await api.call("GET", "variations", { per_page: 1, _fields: "id" })).status !== 404;
  const lists = together
    ? [{ path: "variations", ids: variable.flatMap(variationIdsOf) }]
    : variable.map((product) => ({ path: `products/${product.id}/variations`, ids: variationIdsOf(product) }));
  const variations = new Map<number, Variation>();
  for (const { path, ids } of lists)
    for (const row of await readRows(api, path, VARIATIONS, ids)) variations.set(row.id, variationSchema.parse(row));
  return variations;
}

async function withVariants(api: Api, products: Product[]): Promise<RemoteProduct[]> {
  if (products.length === 0) return [];
  const currency = await readCurrency(api);
  const variations = await readVariations(api, products);
  return products.map((product) =>
    toProduct(
      product,
      variationIdsOf(product).flatMap((id) => variations.get(id) ?? []),
      currency,
    ),
  );
}

/** Saving a variation, or selling one, also saves its product, so the products' times are enough. */
export async function listProducts(api: Api, listing: Listing): Promise<Listed<RemoteProduct>> {
  const page = await readPage(api, "products", PRODUCTS, listing);
  const products: Product[] = [];
  let variations = 0;
  for (const row of page.rows) {
    const product = productSchema.parse(row);
    products.push(product);
    variations += product.variations.length;
    if (variations >= PAGE_VARIATIONS) break;
  }
  return { items: await withVariants(api, products), next: page.after(products.length) };
}

export async function readProducts(api: Api, ids: string[]): Promise<RemoteProduct[]> {
  const rows = await readRows(api, "products", PRODUCTS, ids);
  return withVariants(
    api,
    rows.map((row) => productSchema.parse(row)),
  );
}

export async function countProducts(api: Api): Promise<number> {
  const reply = await api.call("GET", "products", { status: "any", per_page: 1, _fields: "id" });
  bodyOf(reply, rowsSchema);
  if (reply.total === null) throw new StoreTrouble("down", "The store's host removes the X-WP-Total header.");
  return reply.total;
}
