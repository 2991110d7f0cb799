import { z } from "zod";
import { ok, type Result, refuse } from "@/lib/core/result";
import { listOf } from "@/lib/core/text";
import { NEEDED_SCOPES, WANTED_SCOPES } from "@/lib/core/vocabulary/shopify-scopes";
import type { RemoteShop } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { type AdminApi, Denied, optional } from "./admin-api";
import { BUYER_DETAILS, SCOPES } from "./queries";
import { isOtherShop, readShop } from "./shop";
import { WrongAddress } from "./token";
import { nodesOf } from "./values";

const scopesSchema = z.object({
  currentAppInstallation: z.object({ accessScopes: z.array(z.object({ handle: z.string() })) }),
});

async function grantedScopes(api: AdminApi): Promise<Set<string>> {
  const { scopes } = await api.renewToken();
  const listed = (await optional(api.query(SCOPES, {}, scopesSchema)))?.currentAppInstallation.accessScopes;
  const granted = listed?.map(({ handle }) => handle) ?? scopes;
  return new Set(granted.flatMap((scope) => [scope, scope.replace(/^write_/, "read_")]));
}

async function inspect(api: AdminApi): Promise<Result<RemoteShop>> {
  const granted = await grantedScopes(api);
  const missing = NEEDED_SCOPES.filter((scope) => !granted.has(scope));
  if (missing.length > 0) {
    const orders = missing.includes("write_orders") && !granted.has("read_orders") ? ["read_orders"] : [];
    return refuse("invalid", "store_permission_missing", new Denied("scope", listOf([...orders, ...missing])).message);
  }
  const shop = await readShop(api);
  // Webhooks name the shop by this domain, and are told from another shop's by it.
  if (isOtherShop(api.origin, shop.myshopifyDomain))
    return refuse(
      "invalid",
      "store_address_wrong",
      `Use the store's permanent address, https://${shop.myshopifyDomain}.`,
    );
  const { orders } = await api.query(BUYER_DETAILS, {}, z.object({ orders: nodesOf(z.unknown()) }));
  const warnings = Object.entries(WANTED_SCOPES)
    .filter(([scope]) => !granted.has(scope))
    .map(([scope, loss]) => `Without the ${scope} scope, ${loss}.`);
  if (orders.length === 0)
    warnings.push(
      "The store has no recent order to test with. Make sure that the app may read protected customer data.",
    );
  return ok({ name: shop.name, currency: shop.currencyCode, warnings });
}

export async function check(api: AdminApi): Promise<Result<RemoteShop>> {
  try {
    return await inspect(api);
  } catch (error) {
    if (error instanceof WrongAddress) return refuse("invalid", "store_address_wrong", error.message);
    if (error instanceof Denied) return refuse("invalid", "store_permission_missing", error.message);
    if (error instanceof StoreTrouble && error.kind === "revoked")
      return refuse("invalid", "store_credentials_refused", error.message);
    throw error;
  }
}
