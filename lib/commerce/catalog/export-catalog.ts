import { sql } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { toDecimal } from "@/lib/core/money";
import type { Ctx } from "@/lib/platform/context";
import { type CsvRow, csvDownload } from "@/lib/platform/csv";
import { textToHtml } from "./import/html-text";
import { readCurrency } from "./queries/currency";
import { listedAfter, readStoredProducts, type StoredProduct } from "./stored-product";

const PRODUCTS_PER_READ = 250;
const SHOPIFY_OPTIONS = 3;

const PRODUCT_HEADER = ["Title", "Body (HTML)", "Vendor", "Type", "Tags", "Published", "Image Src"];
const VARIANT_HEADER = [
  "Variant SKU",
  "Variant Price",
  "Variant Compare At Price",
  "Variant Inventory Tracker",
  "Variant Inventory Qty",
  "Variant Inventory Policy",
  "Variant Requires Shipping",
  "Variant Taxable",
  "Gift Card",
  "Final sale",
];

/** As Shopify writes it: a row for each variant, with the product's own fields on the first. */
function rowsOf(product: StoredProduct, optionSlots: number[], currency: string): CsvRow[] {
  const { handle, title, description, brand, category, tags, published, imageUrl, optionNames } = product;
  const tagList = tags.map((tag) => tag.replaceAll(",", "\\,")).join(", ");
  const own = [title, textToHtml(description), brand, category, tagList, String(published), imageUrl];
  return product.variants
    .filter(({ retired }) => !retired)
    .map(({ sku, options, priceMinor, compareAtMinor, stock, requiresShipping, taxable }, index) => {
      const [names, values] = optionNames.length > 0 ? [optionNames, options] : [["Title"], ["Default Title"]];
      return [
        handle,
        ...own.map((cell) => (index === 0 ? cell : null)),
        ...optionSlots.flatMap((slot) => [index === 0 ? names[slot] : null, values[slot]]),
        sku,
        toDecimal(priceMinor, currency),
        compareAtMinor === null ? null : toDecimal(compareAtMinor, currency),
        stock === null ? null : "shopify",
        stock,
        "deny",
        String(requiresShipping),
        String(taxable),
        index === 0 ? String(product.giftCard) : null,
        index === 0 ? String(product.finalSale) : null,
      ];
    });
}

export async function exportCatalog(ctx: Ctx): Promise<Response> {
  const currency = await readCurrency(ctx);
  const [most] = await ctx.db
    .select({ options: sql<number | null>`max(cardinality(${products.optionNames}))` })
    .from(products);
  const optionSlots = [...Array(Math.max(SHOPIFY_OPTIONS, most?.options ?? 0)).keys()];
  async function* batches(): AsyncGenerator<CsvRow[]> {
    let last: StoredProduct | undefined;
    do {
      const batch = await readStoredProducts(ctx, last && listedAfter(last), PRODUCTS_PER_READ);
      yield batch.flatMap((product) => rowsOf(product, optionSlots, currency));
      last = batch[PRODUCTS_PER_READ - 1];
    } while (last);
  }
  const optionHeader = optionSlots.flatMap((slot) => [`Option${slot + 1} Name`, `Option${slot + 1} Value`]);
  const fileName = `products-${ctx.now().toISOString().slice(0, 10)}.csv`;
  return csvDownload(fileName, ["Handle", ...PRODUCT_HEADER, ...optionHeader, ...VARIANT_HEADER], batches());
}
