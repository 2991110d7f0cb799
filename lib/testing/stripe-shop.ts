import { afterAll, afterEach } from "vitest";
import { FakeStripe } from "./fake-stripe";
import { type Answer, http } from "./http";
import { openSharedShop, type TestShop, type TestShopOptions } from "./shop";

export type StripeShop = { shop: TestShop; stripe: FakeStripe; deliver(type: string, object: object): Promise<Answer> };

/** One shop for a whole file that takes payment online. Its Stripe follows the shop's clock, and mends after each test. */
export async function openStripeShop(options: TestShopOptions = {}): Promise<StripeShop> {
  const stripe = new FakeStripe();
  const { env, close } = await stripe.listen();
  afterAll(close);
  afterEach(() => {
    stripe.faults.clear();
    stripe.newRefundStatus = "succeeded";
  });
  const shop = await openSharedShop({ ...options, env: { ...env, ...options.env } });
  stripe.now = shop.app.now;
  return {
    shop,
    stripe,
    deliver: (type, object) => http(shop.app, "POST", "/api/webhooks/stripe", stripe.event(type, object)),
  };
}
