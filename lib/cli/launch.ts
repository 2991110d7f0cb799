import { languagesWithoutMeaning } from "@/lib/platform/languages/meaning";
import { buildApp } from "./build/build-app";
import type { Input } from "./command";
import { checkPort } from "./ports";
import { report } from "./report";
import { runServer } from "./server/supervise";
import { readSettings } from "./settings";
import { trapStopSignals } from "./stopping";
import { warmUp } from "./warm-up";
import { withPreparedApp, withShop } from "./with-shop";

type Launch = { mode: "production" | "development"; isCheckout: boolean };

/** Does whatever is not yet done, then serves until it is asked to stop. */
async function launch({ mode, isCheckout }: Launch): Promise<void> {
  const settings = readSettings();
  await checkPort(settings.host, settings.port);
  trapStopSignals();

  // The database comes first: a wrong DATABASE_URL should not cost a build.
  await withShop(settings, async (shop) => {
    await Promise.all([isCheckout && mode === "production" && buildApp(), warmUp(shop.env)]);
    await withPreparedApp(shop, async (app) => {
      const unserved = app.env.ENCODER === "on" && (await languagesWithoutMeaning(app));
      if (unserved) report("Languages", unserved);
    });
    await runServer(settings, { ...shop.variables, NODE_ENV: mode }, () => {
      const throughline = isCheckout ? "npm run throughline --" : "npx throughline";
      report("Chat", shop.env.PUBLIC_URL);
      report("Console", `${shop.env.PUBLIC_URL}/console`);
      report("Lost password", `${throughline} staff reset`);
      report("Ready", "press Ctrl-C to stop");
    });
  });
  console.log("Stopped.");
}

export function start({ isCheckout }: Input): Promise<void> {
  return launch({ mode: "production", isCheckout });
}

export function dev({ isCheckout }: Input): Promise<void> {
  return launch({ mode: "development", isCheckout });
}
