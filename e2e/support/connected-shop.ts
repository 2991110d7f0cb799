import { type FakeIssuer, startFakeIssuer } from "@/lib/testing/fake-issuer";
import { type FakeModel, startFakeModel } from "@/lib/testing/fake-model";
import { FakeStripe } from "@/lib/testing/fake-stripe";
import { type MailServer, startMailServer } from "@/lib/testing/mail-server";
import { FakeGraph } from "@/lib/testing/whatsapp/graph";
import { test as base } from "./fixtures";
import { startShop } from "./server";

type Services = {
  url: string;
  mail: MailServer;
  issuer: FakeIssuer;
  stripe: FakeStripe;
  whatsapp: FakeGraph;
  model: FakeModel;
};

/**
 * The `test` of `e2e/connected`, whose pages and API calls go to a second shop. It has its rates and caps on, and is
 * connected to local servers that speak the outside services' protocols.
 */
export const test = base.extend<object, { services: Services }>({
  services: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const stripe = new FakeStripe();
      const whatsapp = new FakeGraph();
      const model = await startFakeModel();
      const servers = await Promise.all([startMailServer(), startFakeIssuer(), stripe.listen(), whatsapp.start()]);
      const variables = Object.assign(
        { WEBHOOK_PRIVATE_ADDRESSES: "127.0.0.1", RATE_LIMITS: "on" },
        model.env("openai-compatible"),
        ...servers.map(({ env }) => env),
      );
      const { url, key, stop } = await startShop("connected-shop", variables);
      Object.assign(process.env, { E2E_URL: url, E2E_KEY: key });
      await use({ url, mail: servers[0], issuer: servers[1], stripe, whatsapp, model });
      await stop();
      await Promise.all([...servers, model].map((server) => server.close()));
    },
    { scope: "worker", auto: true, timeout: 5 * 60_000 },
  ],
  baseURL: ({ services }, use) => use(services.url),
});
