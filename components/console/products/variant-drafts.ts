import type { ProductDetail } from "@/lib/core/contracts/catalog";
import { fieldToMinor, toDecimal } from "@/lib/core/money";
import type { VariantInput } from "@/lib/core/vocabulary/catalog";

type Stored = ProductDetail["variants"][number];

/** A variant as it is being typed. `stored` is what it was when the form opened. */
export type VariantDraft = {
  key: number;
  stored?: Stored;
  options: string[];
  sku: string;
  price: string;
  was: string;
  stock: string;
};

export function toDraft(key: number, currency: string, stored?: Stored): VariantDraft {
  const amount = (minor: number | null = null): string => (minor === null ? "" : toDecimal(minor, currency));
  return {
    key,
    stored,
    options: stored?.options ?? [],
    sku: stored?.sku ?? "",
    price: amount(stored?.priceMinor),
    was: amount(stored?.compareAtMinor),
    stock: String(stored?.stock ?? ""),
  };
}

function readAmount(typed: string, currency: string): number {
  const minor = fieldToMinor(typed, currency);
  if (minor === null) throw new Error(`“${typed}” is not a price. Write one such as ${toDecimal(2450, currency)}.`);
  return minor;
}

/** Only what was edited is sent, so that saving cannot put back stock that has been sold since the form opened. */
export function toInput(
  { stored, options, sku, price, was, stock }: VariantDraft,
  optionCount: number,
  currency: string,
): VariantInput {
  const typed = {
    sku: sku.trim(),
    options: Array.from({ length: optionCount }, (_, index) => options[index]?.trim() ?? ""),
    compareAtMinor: was.trim() ? readAmount(was, currency) : null,
    stock: stock === "" ? null : Number(stock),
  };
  const edited = Object.entries(typed).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(stored?.[field as keyof Stored]),
  );
  return { variantId: stored?.variantId, priceMinor: readAmount(price, currency), ...Object.fromEntries(edited) };
}
