import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { ADMINS, ANY_STAFF } from "@/lib/core/vocabulary/staff";
import { storeCredentialsSchema, storeKindSchema } from "@/lib/core/vocabulary/stores";
import { contract, doneSchema } from "./contract";

/** With no store connected, `kind` and `url` are null. */
export const storeViewSchema = z.object({
  kind: storeKindSchema.nullable(),
  url: z.string().nullable(),
  name: z.string().nullable(),
  /** It is `syncing` until the first sweep has ended. */
  status: z.enum(["disconnected", "syncing", "connected", "unreachable", "revoked"]),
  /** When the latest sweep that has ended began: the catalogue is at least this fresh. */
  syncedAt: z.string().nullable(),
  /** While the whole catalogue is being read. */
  progress: z.object({ done: z.int(), total: z.int() }).nullable(),
  products: z.int(),
  /** Why the latest call failed. */
  trouble: z.string().nullable(),
  throttledAt: z.string().nullable(),
  /** `off` is for want of a public address. `dead` ones were found stopped, or have missed a change. */
  webhooks: z.object({ status: z.enum(["off", "live", "dead"]), lastAt: z.string().nullable() }),
  warnings: z.array(z.string()),
});
export type StoreView = z.infer<typeof storeViewSchema>;

export const readStoreContract = contract({
  method: "GET",
  path: "/api/v1/ops/store",
  summary: "Read which store is connected, and how it is doing. It holds no secret",
  access: ANY_STAFF,
  response: storeViewSchema,
  topics: ["store", "settings"],
});

export const testStoreContract = contract({
  method: "POST",
  path: "/api/v1/ops/store/test",
  summary: "Try a store's credentials, and say what connecting would change. It saves nothing",
  access: ADMINS,
  body: storeCredentialsSchema,
  mistakesAreInvalid: true,
  response: z.object({
    name: z.string(),
    currency: z.string(),
    /** The shop's currency until now, where that is another. */
    previousCurrency: z.string().nullable(),
    products: z.int(),
    /** How many built-in products connecting would unpublish. */
    unpublishes: z.int(),
    warnings: z.array(z.string()),
  }),
});

export const connectStoreContract = contract({
  method: "PUT",
  path: "/api/v1/ops/store",
  summary: "Connect a store, or replace its credentials. A refusal names what is wrong or missing",
  access: ADMINS,
  body: storeCredentialsSchema,
  mistakesAreInvalid: true,
  response: storeViewSchema,
});

export const disconnectStoreContract = contract({
  method: "DELETE",
  path: "/api/v1/ops/store",
  summary: "Disconnect the store. Its orders stay on record",
  access: ADMINS,
  response: doneSchema,
});

export const syncStoreContract = contract({
  method: "POST",
  path: "/api/v1/ops/store/sync",
  summary: "Start a sweep of the whole catalogue",
  access: ADMINS,
  response: storeViewSchema,
});

export const storeWebhookContract = contract({
  method: "POST",
  path: "/api/webhooks/store",
  summary: "Receive a webhook that the connected store has signed",
  access: "public",
  upload: { types: ["application/json", "application/x-www-form-urlencoded"], maxBytes: LIMITS.webhookBodyBytes },
  response: doneSchema,
});
