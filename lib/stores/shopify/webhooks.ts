import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import type { Notice } from "@/lib/stores/connected/remote";
import { type AdminApi, optional } from "./admin-api";
import { CREATE_WEBHOOK, DELETE_WEBHOOK } from "./mutations";
import { WEBHOOKS } from "./queries";
import { isOtherShop } from "./shop";
import { idSchema, jsonOf, nodesOf } from "./values";

/** Shopify drops a delivery that is the same as the one before, so the time is asked for too. */
const ONLY_IDS = ["id", "admin_graphql_api_id", "updated_at"];

/** With the fields to send, or null for all. The privacy topics can be set only in the app's configuration. */
const TOPICS: Record<string, string[] | null> = {
  PRODUCTS_CREATE: ONLY_IDS,
  PRODUCTS_UPDATE: ONLY_IDS,
  PRODUCTS_DELETE: null,
  INVENTORY_LEVELS_UPDATE: null,
  ORDERS_CREATE: ONLY_IDS,
  ORDERS_UPDATED: ONLY_IDS,
  APP_UNINSTALLED: null,
};

const webhookSchema = z.object({ id: z.string(), topic: z.string(), uri: z.string() });

async function webhooksTo(api: AdminApi, url: string): Promise<z.infer<typeof webhookSchema>[]> {
  const listed = await optional(api.query(WEBHOOKS, {}, z.object({ webhookSubscriptions: nodesOf(webhookSchema) })));
  return listed?.webhookSubscriptions.filter(({ uri }) => uri === url) ?? [];
}

/** Shopify deletes a webhook that keeps failing. One that it refuses to make is returned too, since it is as dead. */
export async function subscribe(api: AdminApi, url: string): Promise<string[]> {
  const live = new Set((await webhooksTo(api, url)).map(({ topic }) => topic));
  const missing: string[] = [];
  for (const [topic, includeFields] of Object.entries(TOPICS)) {
    if (live.has(topic)) continue;
    const made = await optional(
      api.mutate(CREATE_WEBHOOK, { topic, webhook: { uri: url, format: "JSON", includeFields } }),
    );
    // That one takes a scope which a store may do without.
    if (made?.ok || topic !== "INVENTORY_LEVELS_UPDATE") missing.push(topic);
  }
  return missing;
}

export async function unsubscribe(api: AdminApi, url: string): Promise<void> {
  for (const { id } of await webhooksTo(api, url)) await api.mutate(DELETE_WEBHOOK, { id });
}

const digits = z.union([z.int().transform(String), z.string().regex(/^\d+$/)]);
const subjectSchema = z.union([
  z.object({ admin_graphql_api_id: idSchema }).transform((body) => body.admin_graphql_api_id),
  z.object({ id: digits }).transform(({ id }) => id),
]);
const privacySchema = z.object({
  shop_domain: z.string(),
  customer: z.object({ email: z.string().nullish() }).optional(),
  orders_requested: z.array(digits).optional(),
  orders_to_redact: z.array(digits).optional(),
  data_request: z.unknown().optional(),
});

/** The topic is not signed, so a privacy request must also have the body of one, and no other's. */
function privacyNotices(topic: string, body: unknown, url: string): Notice[] {
  const request = privacySchema.safeParse(body).data;
  if (!request || isOtherShop(url, request.shop_domain)) return [];
  if (!request.customer) return topic === "shop/redact" ? [{ about: "erase_shop" }] : [];
  const email = request.customer.email?.trim().toLowerCase() || null;
  const exporting = request.data_request !== undefined || request.orders_requested !== undefined;
  if (topic === "customers/data_request" && !request.orders_to_redact)
    return [{ about: "export_customer", email, orderIds: request.orders_requested ?? [] }];
  if (topic === "customers/redact" && !exporting)
    return [{ about: "erase_customer", email, orderIds: request.orders_to_redact ?? [] }];
  return [];
}

/** Shopify signs with the app's secret, which is the same on every shop that has the app. */
export function readWebhook(
  { headers, body }: { headers: Headers; body: Buffer },
  { credentials }: { credentials: CredentialsOf<"shopify"> },
): Notice[] | null {
  const expected = createHmac("sha256", credentials.clientSecret).update(body).digest();
  const given = Buffer.from(headers.get("x-shopify-hmac-sha256") ?? "", "base64");
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;

  const domain = headers.get("x-shopify-shop-domain");
  if (domain && isOtherShop(credentials.url, domain)) return [];
  const topic = headers.get("x-shopify-topic") ?? "";
  const json = jsonOf(body.toString());
  if (topic === "app/uninstalled") return [{ about: "access_revoked" }];
  if (topic.startsWith("inventory_levels/")) return [{ about: "catalog" }];
  const about = topic.startsWith("products/") ? "product" : topic.startsWith("orders/") ? "order" : null;
  if (!about) return privacyNotices(topic, json, credentials.url);
  const id = subjectSchema.safeParse(json).data;
  return id ? [{ about, id }] : [];
}
