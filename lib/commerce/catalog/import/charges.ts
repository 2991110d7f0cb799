import type { VariantCharges } from "@/lib/core/vocabulary/catalog";
import { quoted, yesOrNo } from "./cells";
import type { Field, Row } from "./layouts";
import { type Reading, SkippedRow } from "./reading";
import { ZERO_RATE } from "./woocommerce-words";

/** WooCommerce's tax statuses. With `shipping`, the product itself is not taxed. */
const TAX_STATUSES = new Map([
  ["taxable", true],
  ["shipping", false],
  ["none", false],
]);

/** Undefined where the file has no such column. A guess would charge buyers wrongly, so an unknown word costs its row. */
function readFlag({ sheet }: Reading, { cells }: Row, field: Field, whenBlank: boolean): boolean | undefined {
  const cell = cells[field];
  if (!cell) return cell === undefined ? undefined : whenBlank;
  const flag = (field === "taxable" ? TAX_STATUSES.get(cell.toLowerCase()) : undefined) ?? yesOrNo(cell);
  if (flag === undefined)
    throw new SkippedRow(`${sheet.titles[field]} is ${quoted(cell)}, which is neither yes nor no`);
  return flag;
}

/** WooCommerce has gift cards only through extensions, which give them a product type or a meta field. */
export function readGiftCard(reading: Reading, main: Row): boolean | undefined {
  const giftCard = /gift/i.test(main.cells.kind ?? "") || readFlag(reading, main, "giftCard", false);
  if (giftCard)
    reading.warnOnce(
      main.row,
      "Gift cards are sold without tax or discounts. No code is issued here, so staff send it.",
    );
  return giftCard;
}

export function readFinalSale(reading: Reading, main: Row): boolean | undefined {
  return readFlag(reading, main, "finalSale", false);
}

/** `main` is the row with the product's own fields, which for a simple product is `row` itself. */
export function readCharges(reading: Reading, row: Row, main: Row): Partial<VariantCharges> {
  if (reading.sheet.layout.name !== "WooCommerce") {
    const isGiftCard = readFlag(reading, main, "giftCard", false) ?? false;
    return {
      taxable: readFlag(reading, row, "taxable", !isGiftCard),
      requiresShipping: readFlag(reading, row, "requiresShipping", !isGiftCard) ?? (isGiftCard ? false : undefined),
    };
  }
  // A variation has its parent's tax status, and its parent's class unless it names another.
  const taxClass = (row.cells.taxClass?.toLowerCase() === "parent" ? main : row).cells.taxClass ?? "";
  const taxable = ZERO_RATE.test(taxClass)
    ? false
    : readFlag(reading, main.cells.taxable ? main : row, "taxable", true);
  if (taxable !== false && !/^(standard|parent)?$/i.test(taxClass))
    reading.warnOnce(row.row, `The tax class ${quoted(taxClass)} is taxed at the shop's ordinary rate.`);
  return { taxable, requiresShipping: !/virtual/i.test(row.cells.kind ?? "") };
}
