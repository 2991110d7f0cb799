import type { Layout } from "@/lib/platform/sheet/layout";
import type { Sheet, SheetRow } from "@/lib/platform/sheet/read-sheet";
import { WOOCOMMERCE_HEADERS } from "./woocommerce-words";

/** WooCommerce lists attributes that only describe a product among those that are options, so there may be many. */
export const OPTION_NUMBERS = Array.from({ length: 30 }, (_, index) => index + 1);

export type Field =
  | "handle"
  | "title"
  | "description"
  | "summary"
  | "category"
  | "taxonomy"
  | "brand"
  | "tags"
  | "image"
  | "variantImage"
  | "published"
  | "status"
  | "visibility"
  | "id"
  | "kind"
  | "parent"
  | "sku"
  | "price"
  | "compareAt"
  | "salePrice"
  | "saleStarts"
  | "saleEnds"
  | "currency"
  | "stock"
  | "tracker"
  | "backorders"
  | "inStock"
  | "taxable"
  | "taxClass"
  | "requiresShipping"
  | "giftCard"
  | "finalSale"
  | "colour"
  | "size"
  | `optionName${number}`
  | `optionValue${number}`;

export type Format = Layout<Field> & { name: "Shopify" | "WooCommerce" | "Plain sheet" };
export type ProductSheet = Sheet<Field, Format>;
export type Row = SheetRow<Field>;

/** `#` in a name stands for the option's number. */
function optionColumns(names: string[], values: string[]): Format["columns"] {
  return Object.fromEntries(
    OPTION_NUMBERS.flatMap((number) => [
      [`optionName${number}`, names.map((name) => name.replace("#", String(number)))],
      [`optionValue${number}`, values.map((name) => name.replace("#", String(number)))],
    ]),
  );
}

/** Shopify's old and new names, and those that people give the same columns in a sheet of their own. */
const COLUMNS: Format["columns"] = {
  title: ["Title", "Product title", "Product name", "Name", "Item name", "Product", "Item"],
  description: ["Body (HTML)", "Description", "Product description"],
  category: ["Type", "Product type", "Category", "Categories"],
  taxonomy: ["Product category"],
  brand: ["Vendor", "Brand", "Manufacturer"],
  tags: ["Tags"],
  image: ["Image Src", "Product image URL", "Image URL", "Image", "Images", "Photo"],
  variantImage: ["Variant Image", "Variant image URL"],
  published: ["Published", "Published on online store", "Active"],
  status: ["Status"],
  sku: ["Variant SKU", "SKU", "SKU code", "Product code", "Item code", "Item number", "Article number", "Code"],
  price: ["Price", "Variant Price", "Regular price", "Retail price", "Selling price", "Unit price"],
  compareAt: ["Variant Compare At Price", "Compare-at price", "Was price"],
  salePrice: ["Sale price"],
  currency: ["Currency"],
  stock: [
    "Variant Inventory Qty",
    "Inventory quantity",
    "Stock",
    "Stock quantity",
    "Stock qty",
    "Stock level",
    "Quantity",
    "Qty",
    "Inventory",
    "On hand",
  ],
  tracker: ["Variant Inventory Tracker", "Inventory tracker"],
  backorders: ["Variant Inventory Policy", "Continue selling when out of stock", "Inventory policy"],
  inStock: ["In stock", "Available"],
  taxable: ["Variant Taxable", "Charge tax", "Taxable"],
  requiresShipping: ["Variant Requires Shipping", "Requires shipping"],
  giftCard: ["Gift Card"],
  finalSale: ["Final sale"],
  ...optionColumns(["Option# name"], ["Option# value"]),
};

/** All languages together, since one header can mix them. */
function wooCommerceColumns(): Format["columns"] {
  const columns: Record<string, string[]> = {};
  for (const { attributeName, attributeValues, ...plain } of Object.values(WOOCOMMERCE_HEADERS)) {
    for (const [field, names = []] of Object.entries({ ...plain, ...optionColumns(attributeName, attributeValues) }))
      columns[field] = [...(columns[field] ?? []), ...names];
  }
  return columns;
}

/** The most particular first. */
export const FORMATS: Format[] = [
  {
    name: "Shopify",
    columns: { ...COLUMNS, handle: ["Handle", "URL handle"] },
    required: ["handle", "title", "price"],
  },
  { name: "WooCommerce", columns: wooCommerceColumns(), required: ["kind", "title", "price"] },
  {
    name: "Plain sheet",
    columns: { ...COLUMNS, colour: ["Colour", "Color"], size: ["Size"] },
    required: ["title", "price"],
  },
];
