import { onTestFinished } from "vitest";
import type { StoreKind } from "@/lib/core/vocabulary/stores";
import { SWEEP_CHORE } from "@/lib/stores/connected/catalog/ask-for-sweep";
import { SWEEP_EVERY_MS } from "@/lib/stores/connected/catalog/sweep";
import { type Answer, http } from "@/lib/testing/http";
import { openShop, type TestShop, type TestShopOptions } from "@/lib/testing/shop";
import type { FakeOptions } from "./merchant";
import { startFakeShopify } from "./shopify/fake";
import { startFakeWooCommerce } from "./woocommerce/fake";

const FAKES = { shopify: startFakeShopify, woocommerce: startFakeWooCommerce };

export const STORE_KINDS = ["shopify", "woocommerce"] as const;

export type ConnectedShop<Kind extends StoreKind = StoreKind> = {
  shop: TestShop;
  store: Awaited<ReturnType<(typeof FAKES)[Kind]>>;
  /** Connects through the route, and runs the first sweep. */
  connect(): Promise<void>;
  /** Reads the whole catalogue, as `POST /store/sync` has it done. */
  sync(): Promise<void>;
  /** Moves the clock on to the next periodic sweep, and runs it. */
  sweep(): Promise<void>;
  /** Posts these, or else all that wait, and runs what they set off. */
  deliver(webhooks?: Request[]): Promise<Answer[]>;
};

type Options = TestShopOptions & Omit<FakeOptions, "now">;

/** A shop with no products, and a fake store on its clock that is yet to be connected. Both close with the test. */
export async function openShopAndStore<Kind extends StoreKind>(
  kind: Kind,
  { currency, orderPrefix, ...options }: Options = {},
): Promise<ConnectedShop<Kind>> {
  const shop = await openShop({ products: [], ...options });
  const store = (await FAKES[kind]({ currency, orderPrefix, now: shop.app.now })) as ConnectedShop<Kind>["store"];
  onTestFinished(() => store.close());
  return {
    ...{ shop, store },
    async connect() {
      await shop.ops("PUT", "/store", store.credentials);
      await shop.runChore(SWEEP_CHORE);
    },
    async sync() {
      await shop.ops("POST", "/store/sync");
      await shop.runChore(SWEEP_CHORE);
    },
    async sweep() {
      shop.app.advance(SWEEP_EVERY_MS);
      await shop.runChore(SWEEP_CHORE);
    },
    async deliver(webhooks = store.takeWebhooks()) {
      const answers = [];
      for (const webhook of webhooks) answers.push(await postWebhook(shop, webhook));
      await shop.settle();
      return answers;
    },
  };
}

/** Runs nothing that it sets off. The same request can be posted again. */
export async function postWebhook({ app }: TestShop, webhook: Request): Promise<Answer> {
  const body = Buffer.from(await webhook.clone().arrayBuffer());
  return http(app, "POST", webhook.url, { headers: Object.fromEntries(webhook.headers), body });
}

export async function openConnectedShop<Kind extends StoreKind>(
  kind: Kind,
  options?: Options,
): Promise<ConnectedShop<Kind>> {
  const opened = await openShopAndStore(kind, options);
  await opened.connect();
  return opened;
}
