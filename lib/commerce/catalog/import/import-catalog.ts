import { sql } from "drizzle-orm";
import { lockCatalog } from "@/lib/commerce/catalog/lock-catalog";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { refuseUnderStore } from "@/lib/commerce/catalog/store-guard";
import { toProductItem } from "@/lib/commerce/catalog/stored-product";
import { analyseAfter, writeChanges } from "@/lib/commerce/catalog/write-changes";
import type { ImportReport } from "@/lib/core/contracts/catalog";
import { ok, type Result, refuse } from "@/lib/core/result";
import { sampleSetting, shopSetting } from "@/lib/core/settings/shop";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { readFreshSetting, readSetting } from "@/lib/platform/settings/read";
import { type Progress, startProgress } from "./progress";
import { type CatalogFile, readCatalog } from "./read-catalog";
import { type Staged, stageImport } from "./stage";

export type ImportOptions = {
  /** Report what the import would do, and change nothing. */
  preview?: boolean;
  /** Otherwise only new variants take the file's stock. */
  overwriteStock?: boolean;
  fileName?: string;
  /** Left out on the command line. */
  staff?: Staff;
};

const EXAMPLES = 8;

async function reportOn(
  ctx: Ctx,
  { reading, products, variants }: CatalogFile,
  { changes, unchanged, stockKept }: Staged,
): Promise<ImportReport> {
  const added = changes.filter(({ before }) => !before).length;
  return {
    products: products.length,
    variants,
    problems: reading.problems,
    format: reading.sheet.layout.name,
    added,
    updated: changes.length - added,
    unchanged,
    withdrawn: changes.reduce(
      (count, change) => count + change.variants.filter(({ after }) => after.retired).length,
      0,
    ),
    stockKept,
    examples: changes
      .slice(0, EXAMPLES)
      .map(({ before, after }) => ({ ...toProductItem(after, reading.currency), isNew: !before })),
    samplePresent: (await readSetting(ctx, sampleSetting)).status === "present",
  };
}

/** One transaction, so that a failure at any point changes nothing. */
function apply(
  app: Ctx,
  file: CatalogFile,
  { overwriteStock = false, fileName, staff }: ImportOptions,
  progress: Progress,
): Promise<Result<ImportReport>> {
  return transact(app, async (tx) => {
    const locked = await lockCatalog(tx);
    if (!locked.ok) return locked;
    if ((await readFreshSetting(tx, shopSetting)).currency !== file.reading.currency)
      return refuse(
        "conflict",
        "currency_changed",
        "The shop's currency changed while the file was read. Import it again.",
      );
    // Rows are read and written in batches by key, and the planner would read the whole table for each batch.
    await tx.db.execute(sql`set local enable_seqscan = off`);
    const staged = await stageImport(tx, file, overwriteStock, progress.of("comparing"));
    const refused = await refuseUnderStore(tx, staged.changes);
    if (refused) return refused;
    const report = await reportOn(tx, file, staged);
    await writeChanges(tx, staged.changes, { onProgress: progress.of("writing") });
    const { products, variants, added, updated } = report;
    await audit(tx, staff ?? null, "catalog.import", progress.id, { fileName, added, updated, overwriteStock });
    await progress.finish(tx, { products, variants });
    return ok(report);
  });
}

/** Reads a Shopify or WooCommerce export or a plain sheet, compares it with the catalogue, and writes what differs. */
export async function importCatalog(app: Ctx, bytes: Buffer, options: ImportOptions): Promise<Result<ImportReport>> {
  const shop = { currency: await readCurrency(app), now: app.now() };
  if (options.preview) {
    const file = await readCatalog(bytes, shop);
    if (!file.ok) return file;
    const staged = await stageImport(app, file.value, options.overwriteStock ?? false);
    return (await refuseUnderStore(app, staged.changes)) ?? ok(await reportOn(app, file.value, staged));
  }
  const progress = await startProgress(app, options.fileName);
  try {
    const file = await readCatalog(bytes, shop, progress.of("reading"));
    const result = file.ok ? await apply(app, file.value, options, progress) : file;
    if (!result.ok) await progress.finish(app, { reason: result.message });
    else analyseAfter(app, result.value.added + result.value.updated);
    return result;
  } catch (error) {
    app.background("record a failed import", (root) =>
      progress.finish(root, { reason: "The import failed, and changed nothing." }),
    );
    throw error;
  }
}
