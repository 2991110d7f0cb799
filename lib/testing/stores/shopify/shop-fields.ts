import { connection, type PageArguments } from "./connections";
import { globalId, localId, refusal, type ShopState } from "./shop-state";

export const SHOP_DOMAIN = "fake-shop.myshopify.com";

const TOPIC_SCOPES: Record<string, string> = {
  PRODUCTS: "read_products",
  INVENTORY: "read_inventory",
  ORDERS: "read_orders",
};

type Subscription = { topic: string; webhookSubscription: { uri: string; includeFields?: string[] | null } };

/** The root fields of the shop itself, and of the app's place in it. */
export function shopFields(shop: ShopState): object {
  return {
    shop: () => ({
      ...{ name: "Fake Shopify", currencyCode: shop.currency, myshopifyDomain: SHOP_DOMAIN },
      ...{ orderNumberFormatPrefix: `#${shop.orderPrefix}`, orderNumberFormatSuffix: "" },
      shopPolicies: shop.policies.map((policy) => ({ ...policy, id: globalId("ShopPolicy", policy.id) })),
    }),
    currentAppInstallation: (_: object, { scopes }: { scopes: Set<string> }) => ({
      accessScopes: [...scopes].map((handle) => ({ handle })),
    }),
    webhookSubscriptions: (page: PageArguments) =>
      connection(shop.webhooks, page, (webhook) => ({ ...webhook, id: globalId("WebhookSubscription", webhook.id) })),

    webhookSubscriptionCreate(
      { topic, webhookSubscription: { uri, includeFields } }: Subscription,
      { scopes }: { scopes: Set<string> },
    ) {
      const scope = TOPIC_SCOPES[topic.split("_")[0] ?? ""];
      if (scope && !scopes.has(scope))
        return refusal("You cannot create a webhook subscription with the specified topic");
      // Shopify takes no loopback address either, which is all that a test has.
      if (!/^(https:|http:\/\/(localhost|127\.0\.0\.1)\b)/.test(uri))
        return refusal("Address protocol http:// is not supported");
      if (shop.webhooks.some((each) => each.topic === topic && each.uri === uri))
        return refusal("Address for this topic has already been taken");
      shop.webhooks.push({ id: shop.nextId(), topic, uri, includeFields: includeFields ?? [] });
      return { userErrors: [] };
    },
    webhookSubscriptionDelete({ id }: { id: string }) {
      shop.webhooks = shop.webhooks.filter((each) => each.id !== localId("WebhookSubscription", id));
      return { userErrors: [] };
    },
  };
}
