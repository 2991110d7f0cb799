import { keepTags, lastOfPath, listed, readDescription, readImage, readName, readPublished, tidyName } from "./cells";
import { readFinalSale, readGiftCard } from "./charges";
import { type Field, OPTION_NUMBERS, type Row } from "./layouts";
import { addTo, eachPaced } from "./pace";
import { type FileProduct, type Reading, SkippedRow } from "./reading";
import { checkOptionCount, collectVariants, readVariant } from "./variant-rows";

const TOTAL = /^(grand |sub-?)?(totals?|sum):?$/i;

type OptionColumn = { value: Field; name?: Field };

function optionColumns({ sheet: { titles } }: Reading): OptionColumn[] {
  const numbered = OPTION_NUMBERS.map(
    (number): OptionColumn => ({ value: `optionValue${number}`, name: `optionName${number}` }),
  );
  return [...numbered, { value: "colour" } as const, { value: "size" } as const].filter(({ value }) => value in titles);
}

function hasValue({ cells }: Row, { value }: OptionColumn): boolean {
  return Boolean(cells[value]) && cells[value]?.toLowerCase() !== "default title";
}

/**
 * Rows with one handle are one product. Without handles, rows with options go together by title, and any other
 * row is a product of its own. A row that has options but neither handle nor title goes with the row above.
 */
async function groupRows(reading: Reading, options: OptionColumn[]): Promise<Iterable<Row[]>> {
  const groups = new Map<string, Row[]>();
  let above: string | undefined;
  await eachPaced(reading.sheet.rows, (row) => {
    const { image } = row.cells;
    const [handle, title, sku] = [row.cells.handle, row.cells.title, row.cells.sku].map((cell) => tidyName(cell));
    if (!handle && !sku && TOTAL.test(title ?? "")) return reading.skip(row.row, "it is a total, not a product");
    const isVariant = options.some((option) => hasValue(row, option));
    const key =
      handle ||
      (title ? `${title}\n${isVariant ? "options" : `sku ${sku}`}` : undefined) ||
      (isVariant || (image && !sku) ? above : undefined);
    if (key === undefined) return reading.skip(row.row, "it has no title");
    addTo(groups, key.toLowerCase(), row);
    above = key;
  });
  return groups.values();
}

function readProduct(reading: Reading, rows: Row[], columns: OptionColumn[]): FileProduct {
  // Sorting a sheet can move the row with the product's own fields away from the top.
  const main = rows.find(({ cells }) => cells.title);
  if (!main) throw new SkippedRow("its product has no title");
  const { row, cells } = main;
  const name = (field: Field): string | undefined => readName(reading, main, field);
  const title = name("title");
  if (!title) throw new SkippedRow("its product has no title");
  const options = columns.filter((option) => rows.some((each) => hasValue(each, option)));
  const optionNames = options.map((option) =>
    option.name ? name(option.name) || "Option" : (reading.sheet.titles[option.value] ?? ""),
  );
  checkOptionCount(optionNames);
  const fields = {
    row,
    title,
    handle: name("handle")?.toLowerCase() || undefined,
    description: readDescription(reading, row, cells.description),
    category:
      (cells.category ?? cells.taxonomy) === undefined ? undefined : lastOfPath(name("category") || cells.taxonomy),
    brand: name("brand"),
    tags: cells.tags === undefined ? undefined : keepTags(reading, row, listed(cells.tags)),
    imageUrl: readImage(reading, rows),
    published: readPublished(reading, main),
    giftCard: readGiftCard(reading, main),
    finalSale: readFinalSale(reading, main),
    optionNames: columns.length > 0 ? optionNames : undefined,
  };
  // Any other row only adds a picture.
  const variantRows = rows.filter(
    (each) => each === main || each.cells.price || each.cells.sku || options.some((option) => hasValue(each, option)),
  );
  const { variants, complete } = collectVariants(reading, variantRows, (each) => [
    readVariant(
      reading,
      each,
      main,
      fields.optionNames && options.map(({ value }) => readName(reading, each, value) ?? ""),
    ),
  ]);
  return { ...fields, variants, complete: complete && fields.handle !== undefined && columns.length > 0 };
}

/** A Shopify export or a plain sheet: a row for each variant. */
export async function readVariantRows(reading: Reading): Promise<FileProduct[]> {
  const columns = optionColumns(reading);
  const products: FileProduct[] = [];
  await eachPaced(await groupRows(reading, columns), (rows) => {
    const product = reading.attempt(rows[0]?.row ?? 0, () => readProduct(reading, rows, columns));
    if (product?.variants.length) products.push(product);
  });
  return products;
}
