import type { StoreCredentials } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { shopify } from "@/lib/stores/shopify/platform";
import { woocommerce } from "@/lib/stores/woocommerce/platform";
import type { Platform, Remote } from "./remote";
import { sendFrom } from "./send";

export function platformOf({ kind }: StoreCredentials): Platform<StoreCredentials> {
  return { shopify, woocommerce }[kind];
}

export function openRemote(app: Pick<Ctx, "env" | "now">, credentials: StoreCredentials): Remote {
  return platformOf(credentials).open(credentials, { send: sendFrom(app), now: app.now });
}
