import { resolve } from "node:path";
import { backUp } from "@/lib/cli/backup";
import type { Input } from "@/lib/cli/command";
import { report } from "@/lib/cli/report";
import { readSettings } from "@/lib/cli/settings";
import { requireDatabase, withDatabase } from "@/lib/cli/with-database";

export async function run({ operands: [name = ""] }: Input): Promise<void> {
  const settings = readSettings();
  requireDatabase(settings);
  const folder = resolve(name);
  await withDatabase(settings, (url) => backUp(folder, settings, url));
  report("Backed up", `to ${folder}`);
}
