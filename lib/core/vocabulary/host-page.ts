import { z } from "zod";
import { storeKindSchema } from "./stores";

const name = z.string().trim().min(1).max(200);

/** How a site names the product of one of its pages: by our id, by a SKU, or by a connected store's own id. */
export const pageProductSchema = z.union([
  z.strictObject({ productId: name }),
  z.strictObject({ sku: name }),
  z.strictObject({ store: storeKindSchema, id: z.string().regex(/^\d{1,20}$/) }),
]);
export type PageProduct = z.infer<typeof pageProductSchema>;

/** Where the buyer was when they wrote. `visit` is any text that changes each time that they come to the page. */
export const hostPageSchema = z.strictObject({ product: pageProductSchema, visit: name.optional() });
export type HostPage = z.infer<typeof hostPageSchema>;

/** The published product that a page turned out to name. `visit` is a digest, so it holds none of the site's text. */
export type ProductPage = { productId: string; title: string; visit: string };
