import type { Layout } from "@/lib/platform/sheet/layout";
import type { Sheet, SheetRow } from "@/lib/platform/sheet/read-sheet";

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
  | "colour"
  | "size"
  | `optionName${number}`
  | `optionValue${number}`;

export type Format = Layout<Field> & { name: "Shopify" | "WooCommerce" | "Plain sheet" };
export type ProductSheet = Sheet<Field, Format>;
export type Row = SheetRow<Field>;

function optionColumns(word: string, ...values: string[]): Format["columns"] {
  return Object.fromEntries(
    OPTION_NUMBERS.flatMap((number) => [
      [`optionName${number}`, [`${word}${number} name`]],
      [`optionValue${number}`, values.map((value) => `${word}${number} ${value}`)],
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
  ...optionColumns("Option", "value"),
};

const WOOCOMMERCE_COLUMNS: Format["columns"] = {
  id: ["ID"],
  kind: ["Type"],
  parent: ["Parent"],
  title: ["Name"],
  description: ["Description"],
  summary: ["Short description"],
  category: ["Categories"],
  brand: ["Brands"],
  tags: ["Tags"],
  image: ["Images"],
  published: ["Published"],
  visibility: ["Visibility in catalog", "Visibility in catalogue"],
  sku: ["SKU"],
  price: ["Regular price"],
  salePrice: ["Sale price"],
  saleStarts: ["Date sale price starts"],
  saleEnds: ["Date sale price ends"],
  stock: ["Stock"],
  backorders: ["Backorders allowed?"],
  inStock: ["In stock?"],
  ...optionColumns("Attribute ", "value(s)", "value"),
};

/** The most particular first. */
export const FORMATS: Format[] = [
  {
    name: "Shopify",
    columns: { ...COLUMNS, handle: ["Handle", "URL handle"] },
    required: ["handle", "title", "price"],
  },
  { name: "WooCommerce", columns: WOOCOMMERCE_COLUMNS, required: ["kind", "title", "price"] },
  {
    name: "Plain sheet",
    columns: { ...COLUMNS, colour: ["Colour", "Color"], size: ["Size"] },
    required: ["title", "price"],
  },
];
