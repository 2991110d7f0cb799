import { createHash } from "node:crypto";
import type { StoreCredentials } from "@/lib/core/vocabulary/stores";

const KEY_CHARACTERS = 8;
/** People paste the address of the page that they are on, or of the API. */
const BEYOND_THE_STORE = /\/(?:admin|wp-admin|wp-json)(?:\/.*)?$|\/+$/;

/** One spelling for each store, with no password or query in it. */
export function withPlainAddress(credentials: StoreCredentials): StoreCredentials {
  const { origin, pathname } = new URL(credentials.url);
  return { ...credentials, url: `${origin}${pathname.replace(BEYOND_THE_STORE, "")}` };
}

export function storeKeyOf({ kind, url }: StoreCredentials): string {
  return createHash("sha256").update(`${kind} ${url}`).digest("hex").slice(0, KEY_CHARACTERS);
}
