import type { Input } from "@/lib/cli/command";
import { reportSignIn } from "@/lib/cli/report";
import { readSettings } from "@/lib/cli/settings";
import { valueOrStop } from "@/lib/cli/setup-error";
import { requireDatabase } from "@/lib/cli/with-database";
import { withShopApp } from "@/lib/cli/with-shop";
import { resetPassword } from "@/lib/identity/staff/passwords";

export async function run({ operands: [email] }: Input): Promise<void> {
  const settings = readSettings();
  requireDatabase(settings);
  await withShopApp(settings, async (app) => reportSignIn("New sign-in", valueOrStop(await resetPassword(app, email))));
}
