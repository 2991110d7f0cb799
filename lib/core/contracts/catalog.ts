import { z } from "zod";
import { EXPECTED } from "@/lib/core/edits";
import { LIMITS } from "@/lib/core/limits";
import { priceMinorSchema, productEditSchema, productInputSchema, stockSchema } from "@/lib/core/vocabulary/catalog";
import { ADMINS, SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { contract, doneSchema, PAGING, pageOf } from "./contract";

const variantItemSchema = z.object({
  id: z.string(),
  productId: z.string(),
  sku: z.string(),
  /** The product's title, then its options. */
  title: z.string(),
  priceMinor: z.int(),
  /** What can still be sold; null when there is no limit. */
  stock: z.int().nullable(),
});
export type VariantItem = z.infer<typeof variantItemSchema>;

export const listVariantsContract = contract({
  method: "GET",
  path: "/api/v1/ops/catalog/variants",
  summary: "List variants, or those with exactly this SKU",
  access: SHOP_STAFF,
  query: z.object({ ...PAGING, sku: z.string().max(LIMITS.productNameCharacters).optional() }),
  response: pageOf(variantItemSchema),
  topics: ["catalog"],
});

export const changeVariantContract = contract({
  method: "PATCH",
  path: "/api/v1/ops/catalog/variants/{id}",
  summary: "Set a variant's price or stock. A stock of null is not tracked",
  access: ADMINS,
  body: z.strictObject({ priceMinor: priceMinorSchema.optional(), stock: stockSchema.optional(), ...EXPECTED }),
  response: variantItemSchema,
});

const productBasicsSchema = z.object({
  productId: z.string(),
  title: z.string(),
  category: z.string().nullable(),
  brand: z.string().nullable(),
  imageUrl: z.string().nullable(),
  /** Its page in the connected store. */
  url: z.string().nullable(),
  /** It is the connected store's, and can be changed only there. */
  mirrored: z.boolean(),
  published: z.boolean(),
  sample: z.boolean(),
  sellerId: z.string().nullable(),
  currency: z.string(),
});

const productItemSchema = productBasicsSchema.extend({
  variants: z.int(),
  lowestPriceMinor: z.int(),
  highestPriceMinor: z.int(),
  /** Of all its variants; null when any of them has no limit. */
  stock: z.number().nullable(),
});
export type ProductItem = z.infer<typeof productItemSchema>;

const productDetailSchema = productBasicsSchema.extend({
  description: z.string(),
  tags: z.array(z.string()),
  optionNames: z.array(z.string()),
  giftCard: z.boolean(),
  finalSale: z.boolean(),
  variants: z.array(
    z.object({
      variantId: z.string(),
      sku: z.string(),
      options: z.array(z.string()),
      priceMinor: z.int(),
      compareAtMinor: z.int().nullable(),
      stock: z.int().nullable(),
      taxable: z.boolean(),
      requiresShipping: z.boolean(),
    }),
  ),
});
export type ProductDetail = z.infer<typeof productDetailSchema>;

export const listProductsContract = contract({
  method: "GET",
  path: "/api/v1/ops/catalog/products",
  summary: "List products by title. `search` looks in the title, category, brand and SKUs",
  access: ADMINS,
  query: z.object({
    ...PAGING,
    // A cursor holds a title.
    cursor: z.string().max(2500).optional(),
    search: z.string().trim().max(200).optional(),
    status: z.enum(["published", "unpublished", "sold_out"]).optional(),
  }),
  response: pageOf(productItemSchema),
  topics: ["catalog"],
});

export const readProductContract = contract({
  method: "GET",
  path: "/api/v1/ops/catalog/products/{id}",
  summary: "Read a product with its variants",
  access: ADMINS,
  response: productDetailSchema,
});

const savedSchema = z.object({ productId: z.string(), variantIds: z.array(z.string()) });

export const addProductContract = contract({
  method: "POST",
  path: "/api/v1/ops/catalog/products",
  summary: "Add a product",
  access: ADMINS,
  body: productInputSchema,
  response: savedSchema,
  status: 201,
});

export const changeProductContract = contract({
  method: "PUT",
  path: "/api/v1/ops/catalog/products/{id}",
  summary: "Change a product. A field that is left out keeps its value, and a variant that is left out is withdrawn",
  access: ADMINS,
  body: productInputSchema,
  response: savedSchema,
});

export const editProductContract = contract({
  method: "PATCH",
  path: "/api/v1/ops/catalog/products/{id}",
  summary: "Change some fields of a product or of its variants, add variants or withdraw them. All else stays as it is",
  access: ADMINS,
  body: productEditSchema,
  response: savedSchema,
});

export const deleteProductContract = contract({
  method: "DELETE",
  path: "/api/v1/ops/catalog/products/{id}",
  summary: "Delete a product. It leaves every cart, and past orders keep their lines",
  access: ADMINS,
  response: doneSchema,
});

export const exportCatalogContract = contract({
  method: "GET",
  path: "/api/v1/ops/catalog/export",
  summary: "Download every product as a Shopify product CSV, which can be edited and imported again",
  access: ADMINS,
  produces: "text/csv",
});

const importReportSchema = z.object({
  /** As read from the file, unpublished ones included. */
  products: z.int(),
  variants: z.int(),
  /** Warnings, by spreadsheet row. */
  problems: z.array(z.object({ row: z.int(), message: z.string() })),
  format: z.string(),
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  /** Variants that the file no longer lists for their product. */
  withdrawn: z.int(),
  /** Variants whose stock differs in the file, and is left as it is because overwriting was not asked for. */
  stockKept: z.int(),
  /** The first few products that are added or updated, to check the reading by. */
  examples: z.array(productItemSchema.extend({ isNew: z.boolean() })),
  /** Whether the sample shop is still there. `DELETE /api/v1/ops/sample` removes it. */
  samplePresent: z.boolean(),
});
export type ImportReport = z.infer<typeof importReportSchema>;

export const importCatalogContract = contract({
  method: "POST",
  path: "/api/v1/ops/catalog/imports",
  summary: "Import a Shopify or WooCommerce export, or a plain sheet. With `preview`, report it and change nothing",
  access: ADMINS,
  query: z.object({
    preview: z.stringbool().default(false),
    overwriteStock: z.stringbool().default(false),
    fileName: z.string().max(255).optional(),
  }),
  upload: { types: ["text/csv"], maxBytes: LIMITS.catalogFileBytes },
  response: importReportSchema,
});

const importRunSchema = z.object({
  id: z.string(),
  fileName: z.string().nullable(),
  status: z.enum(["reading", "comparing", "writing", "done", "failed"]),
  percent: z.int(),
  outcome: z.union([z.object({ products: z.int(), variants: z.int() }), z.object({ reason: z.string() })]).nullable(),
  createdAt: z.iso.datetime(),
});
export type ImportRun = z.infer<typeof importRunSchema>;

export const listImportsContract = contract({
  method: "GET",
  path: "/api/v1/ops/catalog/imports",
  summary: "List imports with their progress, the newest first",
  access: ADMINS,
  query: z.object(PAGING),
  response: pageOf(importRunSchema),
  topics: ["catalog"],
});
