import { onTestFinished } from "vitest";
import { present } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import type { Remote, RemoteOrder } from "@/lib/stores/connected/remote";
import { shopify } from "@/lib/stores/shopify/platform";
import type { MadeProduct, NewOrder } from "@/lib/testing/stores/merchant";
import { type FakeShopify, type FakeShopifyOptions, startFakeShopify } from "./fake";
import { sendPublicly } from "./merchant";

export const JO: Address = {
  ...{ name: "Jo Ann Park", email: "jo@example.com", line1: "1 High Street", line2: "Flat 2" },
  ...{ city: "Portland", region: "OR", postalCode: "97205", country: "US" },
};

export type OpenShopify = {
  fake: FakeShopify;
  remote: Remote;
  /** As another process would have it. */
  reopen(credentials?: Partial<CredentialsOf<"shopify">>): Remote;
  advance(ms: number): void;
  now(): Date;
  /** In S at 20.00 and M at 25.00, with ten of each. */
  shirt: MadeProduct;
  small: string;
  medium: string;
  read(id: string): Promise<RemoteOrder>;
  /** Jo's paid order of two small shirts, but for what is given. */
  order(fields?: Partial<NewOrder>): Promise<RemoteOrder>;
  stockOf(variantId: string): number | null | undefined;
};

/** The adapter on a fake store with one product, for as long as the test runs. */
export async function openShopify(options: FakeShopifyOptions = {}): Promise<OpenShopify> {
  let nowMs = Date.parse("2026-12-01T10:00:00.500Z");
  const now = (): Date => new Date(nowMs);
  const fake = await startFakeShopify({ ...options, now });
  onTestFinished(fake.close);
  const reopen: OpenShopify["reopen"] = (other) =>
    shopify.open({ ...fake.credentials, ...other }, { send: sendPublicly, now });
  const remote = reopen();
  const shirt = await fake.addProduct({
    ...{ title: "Shirt", description: "<p>Soft &amp; light</p>", optionName: "Size" },
    variants: [
      { sku: "S", option: "S", priceMinor: 2000, stock: 10 },
      { sku: "M", option: "M", priceMinor: 2500, stock: 10 },
    ],
  });
  const [small, medium] = [present(shirt.variants.S, "S"), present(shirt.variants.M, "M")];
  const read = async (id: string): Promise<RemoteOrder> => present(await remote.readOrder(id), "the order");
  return {
    ...{ fake, remote, reopen, now, shirt, small, medium, read },
    advance(ms) {
      nowMs += ms;
    },
    order: async (fields) =>
      read(
        (await fake.placeOrder({ lines: [{ variantId: small, quantity: 2 }], address: JO, paid: true, ...fields })).id,
      ),
    stockOf: (variantId) => fake.shop.variants.get(Number(variantId))?.variant.stock,
  };
}
