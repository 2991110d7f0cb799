import { z } from "zod";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { RemoteShop } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { type Api, bodyOf, isKeyRefusal, type Reply } from "./api";
import { nameField } from "./fields";
import { rowsSchema } from "./paging";
import { readPolicies } from "./policies";
import { readCurrency, readSettings } from "./settings";

const KEYS_PAGE = "WooCommerce > Settings > Advanced > REST API";
const ONE = { per_page: 1, _fields: "id" };

/** The site's address, if WordPress answers at its API's plain address. It does so in any folder below its own. */
async function homeOf(api: Api): Promise<string | undefined> {
  const { body } = await api.send(api.urlOf("", { rest_route: "/", _fields: "home" }));
  return /^\{"home":"([^"]{1,300})"/.exec(body)?.[1]?.replaceAll("\\/", "/");
}

/** Why the API did not answer at its usual address, where the cause is not a passing one. */
async function whyNoApi(api: Api): Promise<Refusal | null> {
  const { status, headers } = await api.send(api.urlOf("wp-json/", { _fields: "home" }));
  const home = headers["content-type"]?.includes("json") ? undefined : await homeOf(api);
  if (home?.startsWith("https:") && `${home}/` !== api.urlOf("").href)
    return refuse("invalid", "store_moved", `The site gives its address as ${home}. Use that instead.`);
  // WooCommerce takes no key at the plain address.
  if (home)
    return refuse(
      "invalid",
      "plain_permalinks",
      "WordPress is not serving /wp-json/. Under Settings > Permalinks, choose anything but Plain, and save.",
    );
  const moved = typeof headers.location === "string" && /^(https:.*?)\/wp-json\b/.exec(headers.location)?.[1];
  if (moved) return refuse("invalid", "store_moved", `This address redirects. Use ${moved} instead.`);
  if (status === 404)
    return refuse(
      "invalid",
      "not_wordpress",
      "No WordPress site answers at this address. Use that of the shop's home page.",
    );
  return null;
}

/** WooCommerce has one code for a wrong secret and for a key that may not read, and its message is translated. */
async function whyRefused(api: Api, reply: Reply, what: string): Promise<Refusal> {
  if (reply.status === 403)
    return refuse(
      "invalid",
      "user_lacks_rights",
      `The key's user may not read ${what}. Make the key for an administrator or a shop manager.`,
    );
  if (reply.code !== "woocommerce_rest_authentication_error")
    return refuse("invalid", "wrong_key", `WooCommerce does not know this consumer key. Make one under ${KEYS_PAGE}.`);
  return (await mayWrite(api))
    ? refuse("invalid", "write_only_key", `This key can only write. Give it Read/Write permission under ${KEYS_PAGE}.`)
    : refuse("invalid", "wrong_secret", "The consumer secret does not belong to this consumer key.");
}

/** An empty batch needs the right to write, and writes nothing. */
async function mayWrite(api: Api): Promise<boolean> {
  return !isKeyRefusal(await api.attempt("POST", "orders/batch", {}, {}));
}

async function whyUnusable(api: Api): Promise<Refusal | null> {
  for (const [path, what] of [
    ["products", "products"],
    ["orders", "orders"],
    ["settings/general", "settings"],
  ] as const) {
    const reply = await api.attempt("GET", path, ONE);
    if (isKeyRefusal(reply)) return whyRefused(api, reply, what);
    if (reply.code === "rest_no_route")
      return refuse("invalid", "no_woocommerce", "This is a WordPress site, but WooCommerce is not active on it.");
    bodyOf(reply, path === "settings/general" ? z.unknown() : rowsSchema);
  }
  return (await mayWrite(api))
    ? null
    : refuse("invalid", "read_only_key", `This key can only read. Give it Read/Write permission under ${KEYS_PAGE}.`);
}

async function warningsOf(api: Api): Promise<string[]> {
  const general = await readSettings(api, "general");
  const tax = general.calc_taxes === "yes" ? await readSettings(api, "tax") : {};
  const advanced = await readSettings(api, "advanced");
  // With no products, a store that knows the link redirects to its cart, and leaves the cart alone.
  const link = await api.send(api.urlOf("checkout-link/"));
  return [
    api.keyInQuery &&
      "The web server drops the Authorization header, so the key is sent in each address, and will be in the server's logs. Ask your host to pass the header on to PHP.",
    link.status === 404 &&
      "Checkout links need WooCommerce 10.0 or later. Until you update, buyers cannot take their cart to the checkout.",
    advanced.feature_order_attribution_enabled === "no" &&
      "Order Attribution is off, so Reports cannot credit orders to conversations. Switch it on under WooCommerce > Settings > Advanced > Features.",
    (tax.prices_include_tax === "yes") !== (tax.tax_display_shop === "incl") &&
      `The chat shows prices as they were entered, ${tax.prices_include_tax === "yes" ? "with" : "without"} tax, and your shop's pages show them otherwise.`,
    (await readPolicies(api)).length === 0 &&
      "No policy pages could be read. Publish pages for shipping and returns, and let visitors read /wp-json/wp/v2/pages, or write articles here.",
  ].filter((warning) => warning !== false);
}

async function describe(api: Api): Promise<RemoteShop> {
  const index = await api.readPublic("", { _fields: "name" });
  const name = z.object({ name: nameField }).safeParse(index.json).data?.name || api.urlOf("").host;
  return { name, currency: await readCurrency(api), warnings: await warningsOf(api) };
}

export async function check(api: Api): Promise<Result<RemoteShop>> {
  try {
    return (await whyUnusable(api)) ?? ok(await describe(api));
  } catch (error) {
    if (!(error instanceof StoreTrouble) || error.kind !== "down") throw error;
    const refusal = await whyNoApi(api);
    if (!refusal) throw error;
    return refusal;
  }
}
