import type { Input } from "@/lib/cli/command";
import { readInputFile } from "@/lib/cli/input-file";
import { report } from "@/lib/cli/report";
import { readSettings } from "@/lib/cli/settings";
import { valueOrStop } from "@/lib/cli/setup-error";
import { withShopApp } from "@/lib/cli/with-shop";
import { importCatalog } from "@/lib/commerce/catalog/import/import-catalog";
import { LIMITS } from "@/lib/core/limits";

export async function run({ operands: [file = ""] }: Input): Promise<void> {
  const bytes = await readInputFile(file, LIMITS.catalogFileBytes);
  // A shop that begins with its own catalogue has no use for the sample one.
  await withShopApp(readSettings({ SAMPLE_DATA: "0" }), async (app) => {
    const { products, variants, problems } = valueOrStop(await importCatalog(app, bytes, {}));
    for (const { row, message } of problems) report(`Row ${row}`, message);
    report("Imported", `${products} products, ${variants} variants`);
  });
}
