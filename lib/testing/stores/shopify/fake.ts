import { createHmac } from "node:crypto";
import { present } from "@/lib/core/result";
import { NEEDED_SCOPES, WANTED_SCOPES } from "@/lib/core/vocabulary/shopify-scopes";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import type { Send } from "@/lib/stores/connected/send";
import { API_VERSION } from "@/lib/stores/shopify/admin-api";
import { mailingAddressOf } from "@/lib/stores/shopify/changes/readdress";
import { serveLocally } from "@/lib/testing/local-server";
import type { FakeOptions, FakeStore } from "@/lib/testing/stores/merchant";
import { fillCatalog } from "./catalog";
import { Bucket, type Costing } from "./cost";
import { Endpoint } from "./endpoint";
import { type App, Gateway } from "./gateway";
import { shopifyMerchant } from "./merchant";
import { type Charges, sell } from "./orders";
import { publishedSchema } from "./schema";
import { SHOP_DOMAIN } from "./shop-fields";
import { ShopState } from "./shop-state";

/** Those that the steps for connecting ask for. */
const SCOPES = [...NEEDED_SCOPES, ...Object.keys(WANTED_SCOPES)];
const MERCHANT_SCOPES =
  "write_products write_inventory write_publications write_merchant_managed_fulfillment_orders".split(" ");

type PrivacyTopic = "customers/data_request" | "customers/redact" | "shop/redact";

export type FakeShopify = FakeStore & {
  credentials: CredentialsOf<"shopify">;
  /** What the store holds, for a test to read, or to set to what no merchant's call here makes. */
  shop: ShopState;
  /** The app under test. */
  app: App;
  /** They apply to `checkOut` alone. */
  charges: Charges;
  expireToken(): void;
  /** Keeps cancellations running, until what it returns is called. */
  holdJobs(): () => void;
  /** It is addressed as the app's webhooks are, unless `url` is given. */
  privacyRequest(topic: PrivacyTopic, customer?: { email: string | null; orderIds?: string[] }, url?: string): Request;
};

/** The bucket is that of Shopify Plus unless it is given. A standard plan's has 2,000 points, and restores 100 a second. */
export type FakeShopifyOptions = FakeOptions & { costing?: Costing; bucket?: { size: number; restoreRate: number } };

function delivery(url: string, topic: string, payload: object, secret: string): Request {
  const body = JSON.stringify(payload);
  const headers = {
    "content-type": "application/json",
    "x-shopify-topic": topic,
    "x-shopify-shop-domain": SHOP_DOMAIN,
    "x-shopify-webhook-id": crypto.randomUUID(),
    "x-shopify-hmac-sha256": createHmac("sha256", secret).update(body).digest("base64"),
  };
  return new Request(url, { method: "POST", headers, body });
}

function privacyPayload(topic: PrivacyTopic, email: string | null, orderIds: string[]): object {
  const shop = { shop_id: 1, shop_domain: SHOP_DOMAIN };
  if (topic === "shop/redact") return shop;
  const [customer, orders] = [{ id: 1, email, phone: null }, orderIds.map(Number)];
  return topic === "customers/redact"
    ? { ...shop, customer, orders_to_redact: orders }
    : { ...shop, customer, orders_requested: orders, data_request: { id: 1 } };
}

/** A Shopify store that runs Shopify's own schema. The merchant has an app of their own, which meets no fault or limit. */
export async function startFakeShopify(options: FakeShopifyOptions = {}): Promise<FakeShopify> {
  const { currency = "USD", orderPrefix = "", now = () => new Date(), costing = "logarithmic" } = options;
  const { size, restoreRate } = options.bucket ?? { size: 20_000, restoreRate: 1000 };
  const shop = new ShopState(currency, orderPrefix, now);
  const newApp = (scopes: string[], bucket: Bucket | null): App => ({
    ...{ clientId: crypto.randomUUID(), clientSecret: `shpss_${crypto.randomUUID()}` },
    ...{ installed: true, readsCustomers: true, scopes, bucket },
  });
  const [app, own] = [
    newApp([...SCOPES], new Bucket(size, restoreRate)),
    newApp([...SCOPES, ...MERCHANT_SCOPES], null),
  ];
  const gateway = new Gateway(shop, new Endpoint(await publishedSchema(API_VERSION), shop, costing), [app, own]);
  const { url, close } = await serveLocally((request) => gateway.answer(request, fake.beforeCall), "https");
  shop.origin = url;

  const credentialsOf = ({ clientId, clientSecret }: App): CredentialsOf<"shopify"> => ({
    kind: "shopify",
    url,
    clientId,
    clientSecret,
  });
  const sendDirectly: Send = async (to, { method, headers, body = "" } = {}) => {
    const response = gateway.serve(new Request(to, { method, headers }), body);
    return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
  };

  const fake: FakeShopify = {
    ...shopifyMerchant(credentialsOf(own), sendDirectly),
    ...{ credentials: credentialsOf(app), shop, app, close, beforeCall: null, orderWrites: gateway.orderWrites },
    charges: { taxRate: 0, taxesIncluded: false, shippingMinor: 0, discounts: {} },

    fail: (fault, { times = 1, only } = {}) => void gateway.faults.push({ fault, times, only }),
    mend() {
      gateway.faults = [];
      app.installed = true;
    },
    revoke() {
      shop.announce("APP_UNINSTALLED", { id: 1, myshopify_domain: SHOP_DOMAIN });
      app.installed = false;
      fake.killWebhooks();
      fake.expireToken();
    },
    expireToken: () => gateway.tokens.clear(),
    holdJobs() {
      gateway.jobsHeld = true;
      return () => {
        gateway.jobsHeld = false;
        gateway.runJobs();
      };
    },

    takeWebhooks: () =>
      shop.deliveries
        .splice(0)
        .map(({ webhook, body }) =>
          delivery(webhook.uri, webhook.topic.toLowerCase().replace(/_(?=[a-z]+$)/, "/"), body, app.clientSecret),
        ),
    killWebhooks() {
      shop.webhooks = [];
    },
    privacyRequest(topic, { email, orderIds = [] } = { email: null }, to = shop.webhooks[0]?.uri) {
      return delivery(
        present(to, "an address for webhooks"),
        topic,
        privacyPayload(topic, email, orderIds),
        app.clientSecret,
      );
    },

    async checkOut(link, address) {
      const { origin, pathname, searchParams } = new URL(link);
      if (origin !== url || !/^\/cart\/\d+:\d+(,\d+:\d+)*$/.test(pathname))
        throw new Error(`${link} is no cart of this store`);
      const lines = [...pathname.matchAll(/(\d+):(\d+)/g)].map(([, id, units]) => ({
        variantId: Number(id),
        quantity: Number(units),
      }));
      const attributes = [...searchParams].flatMap(([name, value]) => {
        const key = /^attributes\[(.+)\]$/.exec(name)?.[1];
        return key ? [{ key, value }] : [];
      });
      const buyer = { email: address.email || null, address: mailingAddressOf(address), gateway: "shopify_payments" };
      const order = sell(
        shop,
        { ...buyer, lines, attributes, currency, discountCode: searchParams.get("discount") },
        fake.charges,
      );
      return { id: `${order.id}`, number: order.name.slice(1) };
    },
    setPolicy(title, body) {
      const known = shop.policies.find((policy) => policy.title === title);
      if (known) known.body = body;
      else shop.policies.push({ id: shop.nextId(), title, body });
    },
    fill: (products, variantsEach) => fillCatalog(shop, products, variantsEach),
  };
  return fake;
}
