import { minorDigits } from "@/lib/core/money";
import { serveLocally } from "@/lib/testing/local-server";
import type { FakeOptions, FakeStore, Fault } from "@/lib/testing/stores/merchant";
import { answerVisitor, htmlPage, orderOfLink, type Page } from "./front";
import { addressFields, type WooMerchant, wooMerchant } from "./merchant";
import type { OrderFields } from "./order-model";
import { Orders } from "./orders";
import { Products } from "./products";
import { escapeHtml, RestError, type Site } from "./rest";
import { answerRoute, type Parts } from "./routes";
import { Webhooks } from "./webhooks";

const OURS = { key: "ck_fake", secret: "cs_fake" };
/** Its calls meet no fault, and are not counted. */
const MERCHANTS = { key: "ck_merchant", secret: "cs_merchant" };

const FAULTS: Record<Exclude<Fault, "lost_answer">, () => Response> = {
  throttle: () => new Response("Too Many Requests", { status: 429, headers: { "retry-after": "5" } }),
  maintenance_page: () => htmlPage("Back in a minute"),
  firewall_page: () => htmlPage("Checking your browser"),
  server_error: () => Response.json({ code: "internal_server_error", data: { status: 500 } }, { status: 500 }),
};

/** How the site and our key are set up. A test may change any of it. */
type Setup = {
  permission: "read" | "write" | "read_write";
  /** Where WordPress is installed, such as "/shop". */
  folder: string;
  plainPermalinks: boolean;
  dropsAuthorization: boolean;
  /** As in an older version, which lacks whatever starts so: "checkout-link", "wp-json/wc/v3/variations". */
  missing: string[];
};

export type FakeWooCommerce = FakeStore & WooMerchant & { setup: Setup; orders: Pick<Orders, "gateway"> };

function keyOf(request: Request, dropsAuthorization: boolean): string[] {
  const query = new URL(request.url).searchParams;
  if (query.has("consumer_key")) return [query.get("consumer_key") ?? "", query.get("consumer_secret") ?? ""];
  const header = dropsAuthorization ? null : request.headers.get("authorization");
  return Buffer.from(header?.replace("Basic ", "") ?? "", "base64")
    .toString()
    .split(":");
}

function partsOf({ currency = "USD", orderPrefix = "", now = () => new Date() }: FakeOptions): Parts {
  const webhooks = new Webhooks();
  const site: Site = {
    url: "",
    settings: {
      general: { currency, price_num_decimals: String(minorDigits(currency)), calc_taxes: "no" },
      tax: {
        prices_include_tax: "no",
        tax_based_on: "shipping",
        tax_round_at_subtotal: "no",
        tax_display_shop: "excl",
      },
      advanced: { terms_page_id: "", feature_order_attribution_enabled: "yes" },
    },
    time: () => now().toISOString().slice(0, 19),
    announce: (topic, payload) => webhooks.announce(topic, payload, site.time()),
  };
  const products = new Products(site);
  return { site, products, webhooks, orders: new Orders(site, products, orderPrefix) };
}

/** The part of WordPress and WooCommerce that we use, with the habits that were seen in the real ones. */
export async function startFakeWooCommerce(options: FakeOptions = {}): Promise<FakeWooCommerce> {
  const parts = partsOf(options);
  const { site, products, orders, webhooks } = parts;
  const setup: Setup = {
    permission: "read_write",
    folder: "",
    plainPermalinks: false,
    dropsAuthorization: false,
    missing: [],
  };
  const pages: Page[] = [
    { id: 1, slug: "cart", title: { rendered: "Cart" }, content: { rendered: "<p>Your cart is empty.</p>" } },
  ];
  let faults: { fault: Fault; times: number; only?: "order_writes" }[] = [];
  let revoked = false;

  function authenticate(request: Request): void {
    const [key, secret] = keyOf(request, setup.dropsAuthorization);
    if (key !== OURS.key || revoked) throw new RestError(401, "woocommerce_rest_cannot_view");
    if (secret !== OURS.secret || !setup.permission.includes(request.method === "GET" ? "read" : "write"))
      throw new RestError(401, "woocommerce_rest_authentication_error");
  }

  async function answerUs(request: Request, path: string, orderId: string | undefined): Promise<Response> {
    if (setup.plainPermalinks && path !== "") return htmlPage("Page not found", 404);
    const query = new URL(request.url).searchParams;
    if (setup.missing.some((start) => path.startsWith(start)))
      return answerVisitor(parts, pages, `${path.split("/")[0]}/none`, query);
    if (!path.startsWith("wp-json/wc/v3/")) return answerVisitor(parts, pages, path, query);
    authenticate(request);
    const { status } = orderId && request.method === "PUT" ? ((await request.clone().json()) as OrderFields) : {};
    const response = await answerRoute(parts, request, path.replace("wp-json/wc/v3/", ""));
    if (orderId)
      fake.orderWrites.push({ orderId, operation: path.endsWith("refunds") ? "refund" : (status ?? "update") });
    return response;
  }

  async function answer(request: Request): Promise<Response | null> {
    const { pathname, searchParams } = new URL(request.url);
    if (keyOf(request, false)[0] === MERCHANTS.key)
      return answerRoute(parts, request, pathname.replace("/wp-json/wc/v3/", "")).catch(refusalOf);
    if (!pathname.startsWith(`${setup.folder}/`)) return htmlPage("Page not found", 404);
    const path = pathname.slice(setup.folder.length + 1);
    const orderId = request.method === "GET" ? undefined : /\/orders\/(\d+)/.exec(path)?.[1];
    await fake.beforeCall?.(
      orderId ? "order_write" : path.endsWith("/products") && searchParams.has("offset") ? "products" : "other",
    );
    const due = faults.find(({ times, only }) => times > 0 && (!only || orderId));
    if (due) due.times--;
    if (due && due.fault !== "lost_answer") return FAULTS[due.fault]();
    const response = await answerUs(request, path, orderId).catch(refusalOf);
    return due ? null : response;
  }

  const { url, close } = await serveLocally(answer, "https");
  site.url = url;
  const fake: FakeWooCommerce = {
    ...wooMerchant({ kind: "woocommerce", url, ...MERCHANTS }),
    ...{ setup, orders, close, beforeCall: null, orderWrites: [] },
    credentials: { kind: "woocommerce", url, ...OURS },
    fail: (fault, { times = 1, only } = {}) => void faults.push({ fault, times, only }),
    mend() {
      faults = [];
      revoked = false;
    },
    revoke() {
      revoked = true;
    },
    takeWebhooks: () => webhooks.waiting.splice(0),
    killWebhooks: () => webhooks.disableAll(),
    async checkOut(link, address) {
      const paid = { payment_method: "card", set_paid: true, ...(addressFields(address) as OrderFields) };
      const { id, number } = orders.create({ ...orderOfLink(parts, link), ...paid });
      return { id: String(id), number };
    },
    setPolicy(title, html) {
      const slug = title.toLowerCase().replace(/\W+/g, "-");
      const page = pages.find((each) => each.slug === slug);
      if (page) page.content.rendered = html;
      else
        pages.push({ id: pages.length + 1, slug, title: { rendered: escapeHtml(title) }, content: { rendered: html } });
    },
    fill: (count, variantsEach) => fill(products, count, variantsEach),
  };
  return fake;
}

function refusalOf(error: unknown): Response {
  if (!(error instanceof RestError)) throw error;
  return Response.json(
    { code: error.code, message: error.message, data: { status: error.status } },
    { status: error.status },
  );
}

function fill(products: Products, count: number, variantsEach: number): void {
  const offer = { regular_price: "10", manage_stock: true, stock_quantity: 5 };
  const options = Array.from({ length: variantsEach }, (_, index) => String(index + 1));
  const variable = { type: "variable", attributes: [{ name: "Size", variation: true, options }] };
  for (let made = 0; made < count; made++) {
    const product = products.insert(variantsEach > 1 ? variable : offer);
    Object.assign(product, { name: `Product ${product.id}`, sku: `P${product.id}` });
    for (const option of variantsEach > 1 ? options : [])
      products.insert({ ...offer, sku: `P${product.id}-${option}`, attributes: [{ name: "Size", option }] }, product);
  }
}
