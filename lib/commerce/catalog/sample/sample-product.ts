import type { ProductInput } from "@/lib/core/vocabulary/catalog";

export type SampleProduct = Pick<ProductInput, "title" | "category" | "brand" | "tags" | "description"> & {
  /** Begins each variant's SKU, and names the picture in public/sample. */
  sku: string;
  priceMinor: number;
  compareAtMinor?: number;
  options?: Record<string, string[]>;
  /** Added to the price for each size after the first. */
  sizeStepMinor?: number;
  /** Of each variant. */
  stock?: number;
  /** The options of one variant that has none left. */
  soldOut?: string[];
};

const USUAL_STOCK = 120;

/** One variant for each combination of options, with SKUs such as JACKET-RAIN-BLUE-M. */
export function withVariants({
  sku,
  priceMinor,
  compareAtMinor,
  options = {},
  sizeStepMinor = 0,
  stock = USUAL_STOCK,
  soldOut,
  ...fields
}: SampleProduct): ProductInput {
  const combinations = Object.values(options).reduce<string[][]>(
    (all, values) => all.flatMap((each) => values.map((value) => [...each, value])),
    [[]],
  );
  return {
    ...fields,
    imageUrl: `/sample/${sku.toLowerCase()}.svg`,
    optionNames: Object.keys(options),
    variants: combinations.map((values) => ({
      sku: [sku, ...values].join("-").replaceAll(" ", "").toUpperCase(),
      options: values,
      priceMinor: priceMinor + sizeStepMinor * (options.Size?.findIndex((size) => values.includes(size)) ?? 0),
      compareAtMinor,
      stock: values.join() === soldOut?.join() ? 0 : stock,
    })),
  };
}
