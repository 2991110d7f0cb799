import { sql } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { changesAnything, type ProductChange, type ProductDraft, planChange } from "@/lib/commerce/catalog/plan-change";
import { optionFault } from "@/lib/commerce/catalog/save-product";
import { readStoredProducts, type StoredProduct } from "@/lib/commerce/catalog/stored-product";
import { batchesOf } from "@/lib/commerce/catalog/write-changes";
import type { Ctx } from "@/lib/platform/context";
import { quoted } from "./cells";
import { matchProducts } from "./match";
import { addTo, eachPaced } from "./pace";
import type { CatalogFile } from "./read-catalog";
import type { FileProduct, Reading } from "./reading";

const PRODUCTS_PER_READ = 250;

/** Everything that an import would write. `changes` leaves out what is stored already. */
export type Staged = { changes: ProductChange[]; unchanged: number; stockKept: number };

type Proposal = { draft: ProductDraft; complete: boolean };

/** Rows with no options, such as those of a price list, change only the variants whose SKUs they give. */
function proposeVariants(reading: Reading, given: FileProduct[], stored: StoredProduct): Proposal {
  const variants = given
    .flatMap((product) => product.variants)
    .flatMap(({ row, options: _, ...variant }) => {
      const named = stored.variants.filter(({ sku, retired }) => sku && sku === variant.sku && !retired);
      if (named.length === 0)
        reading.skip(row, `${quoted(stored.title)} has options, and this row has no SKU of one of its variants`);
      return named.map(({ variantId }) => ({ ...variant, variantId }));
    });
  return {
    draft: { title: stored.title, variants: [...new Map(variants.map((each) => [each.variantId, each])).values()] },
    complete: false,
  };
}

function propose(reading: Reading, given: [FileProduct, ...FileProduct[]], stored: StoredProduct | null): Proposal {
  const [{ row, complete, ...draft }] = given;
  if (!stored) return { draft, complete };
  // An old export must not put a suspended seller's products back on sale.
  if (stored.sellerId && draft.published) draft.published = undefined;
  if (stored.optionNames.length > 0 && !draft.optionNames?.length && !complete)
    return proposeVariants(reading, given, stored);
  const [was, now] = [stored.variants[0]?.sku, draft.variants[0]?.sku];
  if (!draft.handle && !draft.optionNames?.length && was && now && was !== now) {
    reading.warn(
      row,
      `${quoted(stored.title)} is recognised by its title, so its SKU changes from ${quoted(was)} to ${quoted(now)}.`,
    );
  }
  return { draft, complete };
}

/** Compares a file with the catalogue. It writes nothing. */
export async function stageImport(
  ctx: Ctx,
  { reading, products: file }: CatalogFile,
  overwriteStock: boolean,
  onProgress?: (share: number) => void,
): Promise<Staged> {
  const matches = await matchProducts(ctx, file);
  const targets = new Map<string | FileProduct, [FileProduct, ...FileProduct[]]>();
  for (const product of file) addTo(targets, matches.get(product) ?? product, product);
  const staged: Staged = { changes: [], unchanged: 0, stockKept: 0 };
  let done = 0;
  for (const batch of batchesOf([...targets], PRODUCTS_PER_READ)) {
    const ids = batch.flatMap(([target]) => (typeof target === "string" ? target : []));
    const found = await readStoredProducts(ctx, sql`${products.id} = any(${sql.param(ids)})`, ids.length);
    const byId = new Map<unknown, StoredProduct>(found.map((product) => [product.productId, product]));
    await eachPaced(batch, ([target, given]) => {
      const stored = byId.get(target) ?? null;
      const { draft, complete } = propose(reading, given, stored);
      const change = planChange(ctx, draft, stored, { overwriteStock, complete });
      const fault = optionFault(change.after);
      if (fault)
        return reading.skip(
          given[0].row,
          `its options do not fit the variants that ${quoted(draft.title)} has in the shop`,
        );
      staged.stockKept += draft.variants.filter(
        ({ stock }, index) => stock !== undefined && stock !== change.after.variants[index]?.stock,
      ).length;
      if (changesAnything(change)) staged.changes.push(change);
      else staged.unchanged++;
    });
    done += batch.length;
    onProgress?.(done / targets.size);
  }
  return staged;
}
