import type { Page } from "@playwright/test";
import type { StoreKind } from "@/lib/core/vocabulary/stores";
import type { FakeStore, Merchant } from "@/lib/testing/stores/merchant";
import { startFakeShopify } from "@/lib/testing/stores/shopify/fake";
import { startFakeWooCommerce } from "@/lib/testing/stores/woocommerce/fake";
import { wooMerchant } from "@/lib/testing/stores/woocommerce/merchant";

/** What each platform puts on a product's page, whatever the theme. */
const PRODUCT_PAGES: Record<StoreKind, (id: string) => string> = {
  shopify: (id) =>
    `<script>window.ShopifyAnalytics = { meta: { page: { pageType: "product", resourceType: "product", resourceId: ${id} } } };</script><body>`,
  woocommerce: (id) => `<body class="product-template-default single single-product postid-${id} woocommerce">`,
};

/** The fakes have no storefront, so the browser is given one. A real store serves its own page. */
export async function fakeProductPage(page: Page, url: string, kind: StoreKind, id: string): Promise<void> {
  const body = `<!doctype html><html lang="en"><title>A product</title>${PRODUCT_PAGES[kind](id)}<h1>A product</h1>`;
  await page.context().route(url, (route) => route.fulfill({ contentType: "text/html", body }));
}

type Opened = { merchant: Merchant; fake?: FakeStore };

const faked = (fake: FakeStore): Opened => ({ merchant: fake, fake });

export const STORES: Record<string, () => Promise<Opened>> = {
  "a fake Shopify": async () => faked(await startFakeShopify()),
  "a fake WooCommerce": async () => faked(await startFakeWooCommerce()),
};

const { TEST_WOOCOMMERCE_URL: url, TEST_WOOCOMMERCE_KEY: key = "", TEST_WOOCOMMERCE_SECRET: secret = "" } = process.env;
if (url)
  STORES["a real WooCommerce"] = async () => ({ merchant: wooMerchant({ kind: "woocommerce", url, key, secret }) });
