import { readSettings } from "@/lib/cli/settings";
import { withShopApp } from "@/lib/cli/with-shop";

export function run(): Promise<void> {
  // Opening the app is what migrates.
  return withShopApp(readSettings(), async () => {});
}
