import { type SQL, sql } from "drizzle-orm";
import { batchesOf } from "@/lib/commerce/catalog/write-changes";
import type { Ctx } from "@/lib/platform/context";
import { addTo, eachPaced } from "./pace";
import type { FileProduct } from "./reading";

const KEYS_PER_QUERY = 2000;

/** A product that was not imported with a handle has its id for one. */
type Known = { key: string; productId: string; title: string; hasHandle: boolean; hasOptions: boolean };

/** Neither the sample shop's products nor a seller's are taken for the shop's own, whatever they are called. */
const OWN = sql`not p.sample and p.seller_id is null`;

const JOINS = {
  handle: sql`products p on p.handle = key`,
  sku: sql`variants v on v.sku = key and not v.retired join products p on p.id = v.product_id and ${OWN}`,
  title: sql`products p on lower(p.title) = lower(key) and ${OWN}`,
} satisfies Record<string, SQL>;

async function lookUp(
  ctx: Ctx,
  by: keyof typeof JOINS,
  keys: (string | undefined)[],
): Promise<Map<string | undefined, Known[]>> {
  const found = new Map<string | undefined, Known[]>();
  for (const batch of batchesOf([...new Set(keys.filter(Boolean))], KEYS_PER_QUERY)) {
    const rows = await ctx.db.execute<Known>(sql`
      select distinct key, p.sequence, p.id as "productId", p.title, p.handle <> p.id as "hasHandle",
        cardinality(p.option_names) > 0 as "hasOptions"
      from unnest(${sql.param(batch)}::text[]) as key join ${JOINS[by]} order by p.sequence`);
    for (const row of rows) addTo(found, row.key, row);
  }
  return found;
}

function sameTitle(one: { title: string }, other: { title: string }): boolean {
  return one.title.toLowerCase() === other.title.toLowerCase();
}

/**
 * The stored product that each of a file's products is, by id. The surest evidence is tried first, over the whole
 * file: the handle, a SKU with the title, a SKU that nothing else has, then the title.
 */
export async function matchProducts(ctx: Ctx, file: FileProduct[]): Promise<Map<FileProduct, string>> {
  const matches = new Map<FileProduct, string>();
  const owners = new Map<string, FileProduct>();
  const unmatched = (): FileProduct[] => file.filter((product) => !matches.has(product));
  const skusOf = (product: FileProduct): string[] => product.variants.flatMap(({ sku }) => sku || []);

  function pair(candidatesOf: (product: FileProduct) => Known[], bySku = false): Promise<void> {
    return eachPaced(unmatched(), (product) => {
      const known = candidatesOf(product).find(({ productId, hasOptions }) => {
        const owner = owners.get(productId);
        // Rows with no options of their own may each name one variant of the same product.
        return !owner || (bySku && hasOptions && !owner.optionNames?.length && !product.optionNames?.length);
      });
      if (!known) return;
      matches.set(product, known.productId);
      owners.set(known.productId, product);
    });
  }

  const byHandle = await lookUp(
    ctx,
    "handle",
    file.map(({ handle }) => handle),
  );
  await pair(({ handle }) => byHandle.get(handle) ?? []);

  const bySku = await lookUp(ctx, "sku", unmatched().flatMap(skusOf));
  const holders = (product: FileProduct): Known[] => skusOf(product).flatMap((sku) => bySku.get(sku) ?? []);
  await pair((product) => holders(product).filter((known) => sameTitle(known, product)), true);
  // Two handles are two products, even if a SKU is shared.
  const mayBe = (product: FileProduct) => (known: Known) => !known.hasHandle || product.handle === undefined;
  await pair(
    (product) =>
      holders(product)
        .filter(({ key }) => bySku.get(key)?.length === 1)
        .filter(mayBe(product)),
    true,
  );

  const byTitle = await lookUp(
    ctx,
    "title",
    unmatched().map(({ title }) => title),
  );
  await pair((product) => (byTitle.get(product.title) ?? []).filter(mayBe(product)));
  return matches;
}
