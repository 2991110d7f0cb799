import { z } from "zod";
import { htmlToText } from "@/lib/commerce/catalog/import/html-text";
import { LIMITS } from "@/lib/core/limits";
import { minorDigits } from "@/lib/core/money";
import { truncate } from "@/lib/core/text";

// Plug-ins filter every field that WooCommerce sends, so one that is not needed has a value to fall back on.

export const idField = z.int().nonnegative();
export const textField = z.string().catch("");
export const nameField = textField.transform((html) => truncate(htmlToText(html).trim(), LIMITS.productNameCharacters));
export const decimalField = z
  .union([z.string(), z.number().transform(String)])
  .pipe(z.string().regex(/^-?(\d{1,15}\.?\d*|\.\d+)$/));
export const amountField = decimalField.catch("0");

/** A `_gmt` field, which names no zone. */
export const timeField = z
  .string()
  .transform((time) => new Date(`${time.replace(/Z$/, "")}Z`))
  .pipe(z.date());

export const metaField = listField(z.object({ key: z.string(), value: z.unknown() }));

/** Without the items that cannot be read. */
export function listField<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

/** The `_fields` that ask for no more than this schema reads. */
export function fieldsOf(schema: z.ZodObject): string {
  return Object.keys(schema.shape).join();
}

/** Their sum, rounded once. The point is moved in the text, so that 1.005 does not become 100.49999. */
export function minorOf(currency: string, ...decimals: string[]): number {
  const digits = minorDigits(currency);
  const exact = decimals.reduce((total, decimal) => total + Number(`${decimal}e${digits}`), 0);
  return Math.sign(exact) * Math.round(Math.abs(exact)) || 0;
}
