import { TZDate } from "@date-fns/tz";
import { z } from "zod";
import { minorDigits, toMinor } from "@/lib/core/money";
import { truncate } from "@/lib/core/text";
import { type DecimalMark, readNumber } from "@/lib/platform/sheet/numbers";
import type { SheetRow } from "@/lib/platform/sheet/read-sheet";

const COLUMNS = {
  number: ["Name"],
  email: ["Email"],
  payment: ["Financial Status"],
  paidAt: ["Paid at"],
  fulfilment: ["Fulfillment Status"],
  fulfilledAt: ["Fulfilled at"],
  currency: ["Currency"],
  subtotal: ["Subtotal"],
  shipping: ["Shipping"],
  tax: ["Taxes"],
  total: ["Total"],
  discountCode: ["Discount Code"],
  discount: ["Discount Amount"],
  shippingMethod: ["Shipping Method"],
  createdAt: ["Created at"],
  quantity: ["Lineitem quantity"],
  title: ["Lineitem name"],
  price: ["Lineitem price"],
  sku: ["Lineitem sku"],
  lineFulfilment: ["Lineitem fulfillment status"],
  name: ["Shipping Name"],
  line1: ["Shipping Address1"],
  line2: ["Shipping Address2"],
  city: ["Shipping City"],
  postalCode: ["Shipping Zip"],
  region: ["Shipping Province"],
  country: ["Shipping Country"],
  phone: ["Shipping Phone"],
  cancelledAt: ["Cancelled at"],
  refunded: ["Refunded Amount"],
} as const;

export type Field = keyof typeof COLUMNS;
export type Row = SheetRow<Field>;

/** Without any of these, a status would be guessed. */
const REQUIRED: Field[] = [
  "number",
  "email",
  "payment",
  "fulfilment",
  "total",
  "createdAt",
  "cancelledAt",
  "quantity",
  "title",
  "price",
];
export const SHOPIFY_ORDERS = { columns: COLUMNS, required: REQUIRED };
export const AMOUNT_FIELDS: Field[] = ["subtotal", "shipping", "tax", "total", "discount", "price", "refunded"];

/** A value that costs its order its place in the import. */
export class UnreadableCell extends Error {
  override name = "UnreadableCell";
  readonly row: number;
  constructor({ row, cells }: Row, field: Field, fault: string) {
    const cell = cells[field];
    super(`${COLUMNS[field][0]} ${cell ? `“${truncate(cell, 40)}” ${fault}` : "is empty"}`);
    this.row = row;
  }
}

export function readText(row: Row, field: Field): string {
  const text = row.cells[field];
  if (!text) throw new UnreadableCell(row, field, "is empty");
  return text;
}

function readDecimal(row: Row, field: Field, mark: DecimalMark | null): string {
  const number = readNumber(row.cells[field] ?? "", mark);
  if (!number.ok)
    throw new UnreadableCell(
      row,
      field,
      number.code === "ambiguous_number" ? "can be read in two ways" : "is not a number",
    );
  if (number.value.negative) throw new UnreadableCell(row, field, "is negative");
  return number.value.decimal;
}

export function readAmount(row: Row, field: Field, currency: string, mark: DecimalMark | null): number {
  // With no decimals in the currency, "1,200" has one meaning.
  const whole = minorDigits(currency) === 0 && row.cells[field]?.includes(",");
  const amountMinor = toMinor(readDecimal(row, field, mark ?? (whole ? "." : null)), currency);
  if (amountMinor === null) throw new UnreadableCell(row, field, `is not an amount of ${currency}`);
  return amountMinor;
}

export function readQuantity(row: Row, mark: DecimalMark | null): number {
  const quantity = Number(readDecimal(row, "quantity", mark));
  if (!Number.isInteger(quantity)) throw new UnreadableCell(row, "quantity", "is not a whole number");
  return quantity;
}

const TIME = /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(Z|UTC|[-+]\d\d:?\d\d)?)?$/;

/** Year first, as Shopify writes it: 03/04/2026 is two different days. With no offset it is the shop's local time. */
export function readTime(row: Row, field: Field, timeZone: string): string {
  const [, year, month, day, hour = "0", minute = "00", second = "00", offset] =
    TIME.exec(row.cells[field] ?? "") ?? [];
  const local = `${year}-${month}-${day}T${hour.padStart(2, "0")}:${minute}:${second}`;
  const zone = offset?.replace("UTC", "Z").replace(/^([-+]\d\d):?/, "$1:");
  if (!z.iso.datetime({ offset: true }).safeParse(local + (zone ?? "Z")).success)
    throw new UnreadableCell(row, field, "is not a time written as 2026-03-14 09:30:00 +0100");
  const at = zone
    ? new Date(local + zone)
    : new TZDate(Number(year), Number(month) - 1, Number(day), Number(hour), Number(minute), Number(second), timeZone);
  return new Date(at.getTime()).toISOString();
}

export function readWord<Meaning>(row: Row, field: Field, meanings: Record<string, Meaning>): Meaning {
  const word = (row.cells[field] ?? "").toLowerCase().replace(/[\s-]+/g, "_");
  if (!Object.hasOwn(meanings, word)) throw new UnreadableCell(row, field, "is not a status that Shopify uses");
  return meanings[word] as Meaning;
}
