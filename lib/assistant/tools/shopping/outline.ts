import type { ProductRecord, VariantRecord } from "@/lib/core/vocabulary/catalog";
import type { Outline } from "@/lib/core/vocabulary/shopping";

export function isInStock({ stock }: Pick<VariantRecord, "stock">): boolean {
  return stock !== 0;
}

export function valuesAt(variants: readonly VariantRecord[], dimension: number): string[] {
  return [...new Set(variants.flatMap(({ options }) => options[dimension] || []))];
}

/** Priced at the cheapest of `variants` that is in stock. */
export function outlineOf(product: ProductRecord, variants = product.variants): Outline {
  const { productId, title, currency, imageUrl, category, brand, optionNames } = product;
  const available = variants.filter(isInStock);
  const priced = (available.length > 0 ? available : variants).toSorted((a, b) => a.priceMinor - b.priceMinor);
  const { priceMinor = 0, compareAtMinor = null } = priced[0] ?? {};
  const options = optionNames.map((name, dimension) => {
    const [values, stocked] = [valuesAt(variants, dimension), valuesAt(available, dimension)];
    return { name, values, soldOut: values.filter((value) => !stocked.includes(value)) };
  });
  return {
    ...{ productId, title, currency, imageUrl, category, brand, priceMinor, compareAtMinor },
    priceVaries: priced.some((variant) => variant.priceMinor !== priceMinor),
    inStock: available.length > 0,
    options: options.filter(({ values }) => values.length > 0),
  };
}
