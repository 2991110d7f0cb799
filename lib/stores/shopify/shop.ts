import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { storable } from "@/lib/core/text";
import type { Remote, RemotePolicy } from "@/lib/stores/connected/remote";
import { type AdminApi, optional } from "./admin-api";
import { TAG_ATTRIBUTE } from "./marks";
import { POLICIES, SHOP } from "./queries";
import { idSchema, textSchema } from "./values";

const name = textSchema(LIMITS.formFieldCharacters);

const shopSchema = z.object({
  name,
  currencyCode: z.string(),
  myshopifyDomain: z.string(),
  orderNumberFormatPrefix: z.string(),
  orderNumberFormatSuffix: z.string(),
});

const policiesSchema = z.object({
  shop: z.object({ shopPolicies: z.array(z.object({ id: idSchema, title: name, body: z.string() })) }),
});

export async function readShop(api: AdminApi): Promise<z.infer<typeof shopSchema>> {
  return (await api.query(SHOP, {}, z.object({ shop: shopSchema }))).shop;
}

/** None, where the app may not read them. */
export async function readPolicies(api: AdminApi): Promise<RemotePolicy[]> {
  const policies = (await optional(api.query(POLICIES, {}, policiesSchema)))?.shop.shopPolicies ?? [];
  return policies
    .filter(({ body }) => body.trim() !== "")
    .map(({ id, title, body }) => ({ id, title, html: storable(body) }));
}

/** A cart permalink. Unlike a Storefront cart it takes no second token and no call, and it does not expire. */
export function checkoutLink(
  origin: string,
  { lines, tag, discountCode }: Parameters<Remote["checkoutLink"]>[0],
): string {
  const link = new URL(`/cart/${lines.map(({ variantId, quantity }) => `${variantId}:${quantity}`).join(",")}`, origin);
  link.searchParams.set(`attributes[${TAG_ATTRIBUTE}]`, tag);
  if (discountCode) link.searchParams.set("discount", discountCode);
  return link.href;
}

/** Whether an address is that of another shop than the one with this permanent domain. Any other host says nothing. */
export function isOtherShop(url: string, domain: string): boolean {
  const { hostname } = new URL(url);
  return hostname.endsWith(".myshopify.com") && hostname !== domain.toLowerCase();
}
