import { report } from "@/lib/cli/report";
import { readSettings } from "@/lib/cli/settings";
import { untilStopped } from "@/lib/cli/stopping";
import { warmUp } from "@/lib/cli/warm-up";
import { withPreparedApp, withShop } from "@/lib/cli/with-shop";
import { boot } from "@/lib/server/boot";

export function run(): Promise<void> {
  return withShop(readSettings(), async (shop) => {
    await warmUp(shop.env);
    await withPreparedApp(shop, async () => {});
    // WORKERS=off is meant for the web processes that share these settings.
    Object.assign(process.env, shop.variables, { WORKERS: "on" });
    const app = await boot();
    report("Ready", "running the background work");
    await untilStopped();
    await app.close();
  });
}
