import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  customType,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from "drizzle-orm/pg-core";
import { bytes, instant } from "./columns";
import { buyers } from "./identity";

const tsvector = customType<{ data: string }>({ dataType: () => "tsvector" });
const minorUnits = () => bigint({ mode: "number" });

export const products = pgTable(
  "products",
  {
    id: text().primaryKey(),
    sequence: bigint({ mode: "number" }).generatedAlwaysAsIdentity().unique(),
    /** How an import recognises the product again. */
    handle: text().notNull().unique(),
    title: text().notNull(),
    description: text().notNull(),
    category: text(),
    brand: text(),
    tags: text().array().notNull(),
    imageUrl: text(),
    /** Its page in the connected store. */
    url: text(),
    optionNames: text().array().notNull(),
    published: boolean().notNull(),
    /** It is a copy of the connected store's product. */
    mirrored: boolean().notNull().default(false),
    /** It would be published, but for the connected store. */
    setAside: boolean().notNull().default(false),
    sellerId: text(),
    sample: boolean().notNull().default(false),
    giftCard: boolean().notNull().default(false),
    finalSale: boolean().notNull().default(false),
    /** Of its variants on sale. Lets a search by price stop early. */
    lowestPriceMinor: minorUnits().notNull(),
    /** What the thing is: "kettle" for a "Steel Kettle with Whistle". */
    kindTerms: tsvector().notNull(),
    /** Title, category, brand, tags and option values. */
    nameTerms: tsvector().notNull(),
    /** The same by weight, and the description. */
    allTerms: tsvector().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    // A pending list would make every search after an import read it from end to end.
    index().using("gin", table.kindTerms).with({ fastupdate: false }),
    index().using("gin", table.nameTerms).with({ fastupdate: false }),
    index().using("gin", table.allTerms).with({ fastupdate: false }),
    index().on(table.lowestPriceMinor, table.sequence),
    index("products_title_index").on(sql`lower(${table.title})`, table.id),
    index("products_category_index").on(sql`lower(${table.category})`, table.sequence),
    index("products_brand_index").on(sql`lower(${table.brand})`, table.sequence),
    index().on(table.sellerId).where(sql`${table.sellerId} is not null`),
  ],
);

export const variants = pgTable(
  "variants",
  {
    id: text().primaryKey(),
    productId: text()
      .notNull()
      .references(() => products.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    /** May be blank or shared, as it is in real shops. */
    sku: text().notNull(),
    options: text().array().notNull(),
    /** The option values as folded words, with a space on each side of every word. */
    optionWords: text().notNull(),
    priceMinor: minorUnits().notNull(),
    compareAtMinor: minorUnits(),
    /** What can still be sold; null when there is no limit. */
    stock: integer(),
    taxable: boolean().notNull().default(true),
    requiresShipping: boolean().notNull().default(true),
    /** No longer offered, but kept for the carts and orders that name it. */
    retired: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.productId, table.position),
    index().on(table.sku),
    check("variants_stock_not_negative", sql`${table.stock} >= 0`),
    check("variants_price_not_negative", sql`${table.priceMinor} >= 0`),
  ],
);

/** Every word that has named a product, for correcting typos. */
export const catalogWords = pgTable("catalog_words", { word: text().primaryKey() }, (table) => [
  index().using("gin", table.word.op("gin_trgm_ops")).with({ fastupdate: false }),
]);

export const productVectors = pgTable(
  "product_vectors",
  {
    productId: text()
      .primaryKey()
      .references(() => products.id, { onDelete: "cascade" }),
    /** What the encoder reads. */
    passage: text().notNull(),
    /** One signed byte a dimension. Null until the passage has been encoded. */
    vector: bytes(),
    /** Vectors of different encoders cannot be compared. */
    encoderVersion: text(),
    encodedAt: instant(),
    /** The vector is of the name, and the rest of the passage is still to be read. */
    nameOnly: boolean().notNull().default(false),
    claimedUntil: instant(),
  },
  (table) => [
    index("product_vectors_pending_index").on(table.productId).where(sql`${table.vector} is null`),
    index("product_vectors_name_only_index").on(table.productId).where(sql`${table.nameOnly}`),
    index().on(table.encodedAt, table.productId),
  ],
);

export const catalogImports = pgTable(
  "catalog_imports",
  {
    id: text().primaryKey(),
    fileName: text(),
    status: text().$type<"reading" | "comparing" | "writing" | "done" | "failed">().notNull(),
    percent: integer().notNull(),
    /** The counts when done, the reason when failed. */
    outcome: jsonb().$type<{ products: number; variants: number } | { reason: string }>(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt, table.id)],
);

export const cartLines = pgTable(
  "cart_lines",
  {
    buyerId: text()
      .notNull()
      .references(() => buyers.id, { onDelete: "cascade" }),
    variantId: text()
      .notNull()
      .references(() => variants.id, { onDelete: "cascade" }),
    sequence: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    quantity: integer().notNull(),
    /** The price that the buyer last saw, so that a change can be pointed out. */
    seenUnitMinor: minorUnits().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.buyerId, table.variantId] }),
    index().on(table.variantId),
    check("cart_lines_quantity_positive", sql`${table.quantity} > 0`),
  ],
);
