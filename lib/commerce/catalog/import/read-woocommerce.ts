import { LIMITS } from "@/lib/core/limits";
import { listOf } from "@/lib/core/text";
import {
  codeOf,
  keepTags,
  lastOfPath,
  listed,
  quoted,
  readDescription,
  readImage,
  readName,
  readPublished,
  tidyName,
  yesOrNo,
} from "./cells";
import { readFinalSale, readGiftCard } from "./charges";
import { htmlToText } from "./html-text";
import { OPTION_NUMBERS, type Row } from "./layouts";
import { addTo, eachPaced } from "./pace";
import { type FileProduct, type FileVariant, type Reading, SkippedRow } from "./reading";
import { readStock } from "./stock-level";
import { checkOptionCount, collectVariants, readVariant } from "./variant-rows";
import { NO_CATEGORY } from "./woocommerce-words";

type Attribute = { name: string; values: string[] };
type Offer = Pick<FileProduct, "optionNames" | "variants" | "complete">;

const NOT_SOLD_HERE = {
  grouped: "a grouped product only lists others, which have rows of their own",
  external: "an external product is sold on another site",
};

function isKind({ cells }: Row, kind: string): boolean {
  return Boolean(cells.kind?.toLowerCase().includes(kind));
}

/** Tools that take the column for numbers write 45 as 45.0. */
function idOf({ cells }: Row): string | undefined {
  return cells.id?.replace(/[.,]0+$/, "");
}

/** WordPress stores "Pots & Pans" with an entity. */
function namesIn(cell: string | undefined): string[] {
  return listed(cell?.replaceAll("&amp;", "&"));
}

function attributesOf({ cells }: Row): Attribute[] {
  return OPTION_NUMBERS.flatMap((number) => {
    const cell = cells[`optionName${number}`];
    return cell ? { name: namesIn(cell).join(", "), values: namesIn(cells[`optionValue${number}`]) } : [];
  });
}

/** A variation that leaves an attribute open is offered in each of its values, unless that would multiply its stock. */
function spread(
  reading: Reading,
  variant: FileVariant,
  options: Attribute[],
  chosen: (string | undefined)[],
): FileVariant[] {
  const open = options.filter((_, index) => chosen[index] === undefined);
  const names = listOf(open.map(({ name }) => name));
  if (
    open.length > 0 &&
    (variant.stock || open.reduce((count, { values }) => count * values.length, 1) > LIMITS.productVariants)
  ) {
    reading.warn(
      variant.row,
      `This variation stands for any ${names}, so buyers are not asked to choose. Give each its own row.`,
    );
    return [{ ...variant, options: chosen.map((value) => value ?? "Any") }];
  }
  return options
    .reduce<string[][]>(
      (all, { values }, index) =>
        all.flatMap((each) => (chosen[index] ? [chosen[index]] : values).map((value) => [...each, value])),
      [[]],
    )
    .map((values) => ({ ...variant, options: values }));
}

function readVariations(reading: Reading, parent: Row, all: Row[]): Offer {
  const rows = all.filter(({ row, cells }) => {
    const disabled = codeOf(cells.published) === "0" && yesOrNo(parent.cells.published ?? "");
    if (disabled) reading.skip(row, "the variation is switched off");
    return !disabled;
  });
  if (rows.length === 0) throw new SkippedRow("none of its variations is in the file");
  const given = new Map(
    rows.map((row) => [
      row,
      new Map(attributesOf(row).map(({ name, values }) => [name.toLowerCase(), values.join(", ")])),
    ]),
  );
  const options = attributesOf(parent).filter(
    ({ name, values }) => values.length > 0 && rows.some((row) => given.get(row)?.has(name.toLowerCase())),
  );
  const optionNames = options.map(({ name }) => name);
  checkOptionCount(optionNames);

  const sharing = new Map(
    rows.filter(({ cells }) => cells.stock?.toLowerCase() === "parent").map((row, place) => [row, place]),
  );
  const shared = sharing.size > 0 ? (readStock(reading, parent) ?? null) : null;
  if (shared)
    reading.warn(parent.row, `Its variations share a stock of ${shared}, which is divided evenly between them.`);
  const offer = collectVariants(reading, rows, (row) => {
    const place = sharing.get(row);
    const stock =
      place === undefined
        ? row.cells.stock
        : shared === null
          ? ""
          : String(Math.ceil((shared - place) / sharing.size) || 0);
    const variant = readVariant(reading, { ...row, cells: { ...row.cells, stock } }, parent, []);
    return spread(
      reading,
      variant,
      options,
      optionNames.map((name) => given.get(row)?.get(name.toLowerCase()) || undefined),
    );
  });
  return { optionNames, ...offer };
}

function readProduct(reading: Reading, main: Row, variations: Row[]): FileProduct {
  const { row, cells } = main;
  for (const [kind, reason] of Object.entries(NOT_SOLD_HERE)) if (isKind(main, kind)) throw new SkippedRow(reason);
  const title = htmlToText(readName(reading, main, "title") ?? "");
  if (!title) throw new SkippedRow("it has no name");
  const offer: Offer =
    isKind(main, "variable") || variations.length > 0
      ? readVariations(reading, main, variations)
      : { optionNames: [], variants: [readVariant(reading, main, main, [])], complete: true };
  const [category = "", ...otherCategories] = namesIn(cells.category)
    .map((path) => lastOfPath(path))
    .filter((name) => !NO_CATEGORY.test(name));
  const describing = attributesOf(main).flatMap(({ name, values }) =>
    offer.optionNames?.includes(name) ? [] : values,
  );
  const labels = [...otherCategories, ...describing];
  const texts = [cells.summary, cells.description].filter((text) => text !== undefined);
  // The exporter writes a line break as \n, and those two characters as \\n.
  const html = [...new Set(texts)]
    .join("\n")
    .replace(/\\?\\n/g, (found) => (found.length === 2 ? "\n" : "\\n"))
    .trim();
  const key = idOf(main)?.slice(0, 20) || readName(reading, main, "sku");
  return {
    ...offer,
    row,
    title,
    handle: key ? `woocommerce-${key.toLowerCase()}` : undefined,
    description: texts.length > 0 ? readDescription(reading, row, html) : undefined,
    category: cells.category === undefined ? undefined : category,
    brand: cells.brand === undefined ? undefined : lastOfPath(namesIn(cells.brand)[0]),
    tags:
      cells.tags === undefined && labels.length === 0
        ? undefined
        : keepTags(reading, row, [...namesIn(cells.tags), ...labels]),
    giftCard: readGiftCard(reading, main),
    finalSale: readFinalSale(reading, main),
    imageUrl: readImage(reading, [main, ...variations]),
    published: cells.visibility?.toLowerCase() === "hidden" ? false : readPublished(reading, main),
  };
}

/** A row for each product, and one for each variation, which names its parent by SKU or as `id:12`. */
export async function readWooCommerce(reading: Reading): Promise<FileProduct[]> {
  const parents = new Map<string, Row>();
  const variations = new Map<Row, Row[]>();
  const { rows } = reading.sheet;
  await eachPaced(rows, (row) => {
    if (!isKind(row, "variable") && !isKind(row, "gift")) return;
    for (const key of [row.cells.sku, `id:${idOf(row)}`]) if (key) parents.set(tidyName(key).toLowerCase(), row);
  });
  await eachPaced(rows, (row) => {
    if (!isKind(row, "variation")) return;
    const parent = parents.get(tidyName(row.cells.parent).toLowerCase());
    if (parent) addTo(variations, parent, row);
    else reading.skip(row.row, `its parent product ${quoted(row.cells.parent ?? "")} is not in the file`);
  });
  const products: FileProduct[] = [];
  await eachPaced(rows, (row) => {
    if (isKind(row, "variation")) return;
    const product = reading.attempt(row.row, () => readProduct(reading, row, variations.get(row) ?? []));
    if (product?.variants.length) products.push(product);
  });
  return products;
}
