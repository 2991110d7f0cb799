import { test as base } from "./fixtures";
import { startShop } from "./server";

/** A `test` whose pages and API calls go to a shop of its own, since connecting a store unpublishes every other product. */
export const test = base.extend<object, { shopUrl: string }>({
  shopUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, key, stop } = await startShop("store-shop");
      Object.assign(process.env, { E2E_URL: url, E2E_KEY: key });
      await use(url);
      await stop();
    },
    { scope: "worker", auto: true, timeout: 5 * 60_000 },
  ],
  baseURL: ({ shopUrl }, use) => use(shopUrl),
});
