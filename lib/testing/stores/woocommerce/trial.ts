import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { present } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import type { Listed, Listing, Remote, RemoteOrder } from "@/lib/stores/connected/remote";
import { woocommerce } from "@/lib/stores/woocommerce/platform";
import type { FakeOptions, MadeProduct } from "@/lib/testing/stores/merchant";
import { type FakeWooCommerce, startFakeWooCommerce } from "./fake";
import { addressFields, send, type WooMerchant, wooMerchant } from "./merchant";

/** A store, the adapter on it, and a buyer and a shirt that no other test has. */
export type Trial<Store extends WooMerchant = WooMerchant> = {
  store: Store;
  remote: Remote;
  address: Address;
  shirt: MadeProduct;
  /** S and M cost 20.00, and L 24.99. There are five of each. */
  sizes: Record<"S" | "M" | "L", string>;
  /** Of two small shirts, unless `fields` for the API say otherwise. */
  order(paid: boolean, fields?: object): Promise<RemoteOrder>;
  reread(order: { id: string }): Promise<RemoteOrder>;
  stock(): Promise<(number | null)[]>;
};

export function remoteAt(credentials: CredentialsOf<"woocommerce">): Remote {
  return woocommerce.open(credentials, { send, now: () => new Date() });
}

async function trialOn<Store extends WooMerchant>(store: Store): Promise<Trial<Store>> {
  const remote = remoteAt(store.credentials);
  const own = randomUUID().slice(0, 8);
  const variants = Object.entries({ S: 2000, M: 2000, L: 2499 }).map(([option, priceMinor]) => ({
    sku: `${own}-${option}`,
    option,
    priceMinor,
    stock: 5,
  }));
  const shirt = await store.addProduct({
    title: "Shirt & Tie",
    description: "<p>Pure <b>linen</b>.</p>",
    optionName: "Size",
    variants,
  });
  const [S = "", M = "", L = ""] = Object.values(shirt.variants);
  const address = {
    ...{ name: "Ada King Lovelace", email: `ada+${own}@example.com`, line1: "1 Elm St", line2: "Flat 2" },
    ...{ city: "Portland", region: "OR", postalCode: "97201", country: "US" },
  };
  const reread: Trial["reread"] = async ({ id }) => present(await remote.readOrder(id), "the order");
  return {
    ...{ store, remote, address, shirt, reread, sizes: { S, M, L } },
    async order(paid, fields) {
      const payment = paid
        ? { payment_method: await store.refundingGateway(), set_paid: true }
        : { payment_method: "cod", status: "processing" };
      const line_items = [{ variation_id: Number(S), quantity: 2 }];
      const { id } = await store.rest("POST", "orders", {
        ...addressFields(address),
        ...payment,
        line_items,
        ...fields,
      });
      return reread({ id: String(id) });
    },
    stock: async () =>
      (await remote.readProducts([shirt.id])).flatMap((product) => product.variants.map(({ stock }) => stock)),
  };
}

export async function openFakeTrial(options?: FakeOptions): Promise<Trial<FakeWooCommerce>> {
  const fake = await startFakeWooCommerce(options);
  onTestFinished(() => fake.close());
  return trialOn(fake);
}

async function openRealTrial(credentials: CredentialsOf<"woocommerce">): Promise<Trial> {
  const trial = await trialOn(wooMerchant(credentials));
  onTestFinished(async () => {
    if ((await trial.remote.readProducts([trial.shirt.id])).length > 0)
      await trial.store.rest("DELETE", `products/${trial.shirt.id}?force=true`);
  });
  return trial;
}

const { TEST_WOOCOMMERCE_URL: url, TEST_WOOCOMMERCE_KEY: key = "", TEST_WOOCOMMERCE_SECRET: secret = "" } = process.env;

/** The fake, and a real store if the variables name one. It must sell in USD, with taxes off and a gateway that refunds. */
export const TRIALS: [name: string, open: () => Promise<Trial>][] = [["the fake", () => openFakeTrial()]];
if (url) TRIALS.push(["a real store", () => openRealTrial({ kind: "woocommerce", url, key, secret })]);

export async function allOf<Item>(
  list: (listing: Listing) => Promise<Listed<Item>>,
  since: Date | null = null,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: string | null = null;
  do {
    const page: Listed<Item> = await list({ since, cursor });
    all.push(...page.items);
    cursor = page.next;
  } while (cursor !== null);
  return all;
}

/** Switches taxes on, with these rates, until the test ends. */
export async function chargeTax(
  store: WooMerchant,
  rates: { state?: string; rate: string }[],
  included = false,
): Promise<void> {
  const set = async (taxes: string, include: string): Promise<void> => {
    await store.rest("PUT", "settings/general/woocommerce_calc_taxes", { value: taxes });
    await store.rest("PUT", "settings/tax/woocommerce_prices_include_tax", { value: include });
  };
  onTestFinished(() => set("no", "no"));
  await set("yes", included ? "yes" : "no");
  for (const [place, rate] of rates.entries()) {
    const { id } = await store.rest("POST", "taxes", { country: "US", priority: place + 1, ...rate });
    onTestFinished(async () => void (await store.rest("DELETE", `taxes/${id}?force=true`)));
  }
}
