import { resolve } from "node:path";
import { readBackupSecret, restore } from "@/lib/cli/backup";
import type { Input } from "@/lib/cli/command";
import { report } from "@/lib/cli/report";
import { readSettings } from "@/lib/cli/settings";
import { withDatabase } from "@/lib/cli/with-database";

export async function run({ operands: [name = ""] }: Input): Promise<void> {
  const settings = readSettings();
  const folder = resolve(name);
  // A mistyped name should not leave a new cluster behind.
  readBackupSecret(folder);
  await withDatabase(settings, (url) => restore(folder, settings, url));
  report("Restored", `from ${folder}`);
}
