import { eq, inArray, type SQL, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { catalogLanguageSetting } from "@/lib/core/settings/shop";
import { wake } from "@/lib/platform/chore";
import type { Ctx, Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { changeSetting } from "@/lib/platform/settings/change";
import { inCatalogLanguage, inLanguage, otherCatalogLanguage } from "./language";
import type { ProductChange, VariantChange } from "./plan-change";
import { PRODUCT_VECTORS_CHORE } from "./search/encode-products";
import { textSearch } from "./search/filters";
import { indexEntry, spacedWords } from "./search/index-entry";
import { pricesOf, readStoredProducts, type StoredProduct, type StoredVariant } from "./stored-product";

const PRODUCTS_PER_STATEMENT = 250;
const VARIANTS_PER_STATEMENT = 2000;
/** After this many changes the planner's statistics are out of date, and searches would be slow until autovacuum came. */
const CHANGES_WORTH_ANALYSING = 500;

/** Writers share it. Indexing anew waits for them, since it could not see the rows that they have yet to commit. */
const LANGUAGE_LOCK = sql`hashtext('catalog language')`;

export function* batchesOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

function lowestPrice(product: StoredProduct): number {
  return Math.min(...pricesOf(product));
}

function touchesWords({ productDiffers, variants }: ProductChange): boolean {
  const wordsOf = (each: StoredVariant | null): string => JSON.stringify([each?.retired, each?.options, each?.sku]);
  return productDiffers || variants.some(({ before, after }) => wordsOf(before) !== wordsOf(after));
}

/** A change of stock alone leaves the product's row and its search terms as they are. */
function touchesProductRow(change: ProductChange): boolean {
  return !change.before || touchesWords(change) || lowestPrice(change.before) !== lowestPrice(change.after);
}

async function upsertProducts(tx: Tx, batch: StoredProduct[]): Promise<void> {
  const rows = batch.map((each) => ({ ...each, ...indexEntry(each), variants: null, lowest: lowestPrice(each) }));
  const now = tx.now().toISOString();
  await tx.db.execute(sql`
    with given as (
      select *, setweight(to_tsvector(${textSearch()}, "titleText"), 'A') || setweight(to_tsvector(${textSearch()}, "labelText"), 'B')
        || setweight(to_tsvector(${textSearch()}, "optionText"), 'C') as name_terms
      from json_to_recordset(${JSON.stringify(rows)}) as given(
        "productId" text, handle text, title text, description text, category text, brand text, tags text[],
        "imageUrl" text, "optionNames" text[], published bool, "sellerId" text, sample bool, "giftCard" bool,
        "finalSale" bool, url text, mirrored bool, lowest int8,
        "kindText" text, "titleText" text, "labelText" text, "optionText" text, "bodyText" text, passage text)
    ), saved as (
      insert into products (id, handle, title, description, category, brand, tags, image_url, option_names, published,
        seller_id, sample, gift_card, final_sale, url, mirrored, lowest_price_minor, kind_terms, name_terms, all_terms,
        created_at, updated_at)
      select "productId", handle, title, description, category, brand, tags, "imageUrl", "optionNames", published,
        "sellerId", sample, "giftCard", "finalSale", url, mirrored, lowest, to_tsvector(${textSearch()}, "kindText"), name_terms,
        name_terms || to_tsvector(${textSearch()}, "bodyText"), ${now}, ${now}
      from given
      on conflict (id) do update set
        handle = excluded.handle, title = excluded.title, description = excluded.description, category = excluded.category, brand = excluded.brand,
        tags = excluded.tags, image_url = excluded.image_url, option_names = excluded.option_names,
        published = excluded.published, seller_id = excluded.seller_id, lowest_price_minor = excluded.lowest_price_minor,
        kind_terms = excluded.kind_terms, name_terms = excluded.name_terms, all_terms = excluded.all_terms,
        gift_card = excluded.gift_card, final_sale = excluded.final_sale, url = excluded.url,
        mirrored = excluded.mirrored, updated_at = excluded.updated_at
    ), spelt as (
      insert into catalog_words
      select distinct word from given, string_to_table(concat_ws(' ', "titleText", "labelText", "optionText"), ' ') as word
      where word ~ '^[^0-9]{3,40}$' order by word
      on conflict do nothing
    )
    insert into product_vectors (product_id, passage) select "productId", passage from given
    on conflict (product_id) do update set passage = excluded.passage, vector = null, claimed_until = null
    where product_vectors.passage <> excluded.passage`);
}

const VARIANT_FIELDS = sql.raw(`"variantId" text, "productId" text, position int, sku text, options text[], words text,
  "priceMinor" int8, "compareAtMinor" int8, stock int, taxable bool, "requiresShipping" bool, retired bool, restock bool`);

function variantRows(rows: StoredVariant[]): string {
  return JSON.stringify(rows.map((row) => ({ ...row, words: spacedWords(row.options) })));
}

async function insertVariants(tx: Tx, batch: (StoredVariant & { productId: string })[]): Promise<void> {
  await tx.db.execute(sql`
    insert into variants (id, product_id, position, sku, options, option_words, price_minor, compare_at_minor, stock,
      taxable, requires_shipping)
    select "variantId", "productId", position, sku, options, words, "priceMinor", "compareAtMinor", stock,
      taxable, "requiresShipping"
    from json_to_recordset(${variantRows(batch)}) as given(${VARIANT_FIELDS})`);
}

/** Stock is written only where the plan changes it, so that a sale made since the plan was drawn up stands. */
async function updateVariants(tx: Tx, batch: VariantChange[]): Promise<void> {
  const rows = batch.map(({ before, after }) => ({ ...after, restock: before?.stock !== after.stock }));
  const ids = sql.param(rows.map(({ variantId }) => variantId));
  await tx.db.execute(sql`select from variants where id = any(${ids}) order by id for no key update`);
  await tx.db.execute(sql`
    update variants set position = given.position, sku = given.sku, options = given.options, option_words = words,
      price_minor = "priceMinor", compare_at_minor = "compareAtMinor", retired = given.retired,
      taxable = given.taxable, requires_shipping = "requiresShipping",
      stock = case when restock then given.stock else variants.stock end
    from json_to_recordset(${variantRows(rows)}) as given(${VARIANT_FIELDS})
    where variants.id = "variantId"`);
}

/** Indexes every product again, if the catalogue is in another of the shop's languages than it was indexed in. */
export async function indexInItsLanguage(tx: Tx): Promise<void> {
  const language = await otherCatalogLanguage(tx);
  if (!language) return;
  await tx.db.execute(sql`select pg_advisory_xact_lock(${LANGUAGE_LOCK})`);
  await changeSetting(tx, catalogLanguageSetting, { language: language.code });
  const ids = await tx.db.select({ id: products.id }).from(products).orderBy(products.id).for("no key update");
  await inLanguage(language, async () => {
    for (const batch of batchesOf(
      ids.map(({ id }) => id),
      PRODUCTS_PER_STATEMENT,
    )) {
      const stored = await readStoredProducts(tx, inArray(products.id, batch), batch.length);
      await upsertProducts(tx, stored);
      await tx.db.execute(sql`
        update variants set option_words = words
        from json_to_recordset(${variantRows(stored.flatMap(({ variants }) => variants))}) as given(${VARIANT_FIELDS})
        where variants.id = "variantId" and option_words <> words`);
    }
  });
  publish(tx, "catalog", "catalog-words");
  wake(tx, PRODUCT_VECTORS_CHORE);
}

type WriteOptions = {
  /** Gets the share written so far. */
  onProgress?(share: number): void;
  /** More follows, and the caller publishes "catalog-words": each time, every process indexes all names again. */
  isPart?: boolean;
};

/**
 * The one writer of products. Existing variants come last, because those are the locks that a
 * checkout would wait for.
 */
export async function writeChanges(
  tx: Tx,
  changes: ProductChange[],
  { onProgress, isPart }: WriteOptions = {},
): Promise<void> {
  const rewritten = changes.filter(touchesProductRow).map(({ after }) => after);
  const added = changes.flatMap(({ after: { productId }, variants }) =>
    variants.flatMap(({ before, after }) => (before ? [] : { ...after, productId })),
  );
  const edited = changes
    .flatMap(({ variants }) => variants.filter(({ before }) => before))
    .sort((a, b) => (a.after.variantId < b.after.variantId ? -1 : 1));
  const steps = [
    ...[...batchesOf(rewritten, PRODUCTS_PER_STATEMENT)].map((batch) => () => upsertProducts(tx, batch)),
    ...[...batchesOf(added, VARIANTS_PER_STATEMENT)].map((batch) => () => insertVariants(tx, batch)),
    ...[...batchesOf(edited, VARIANTS_PER_STATEMENT)].map((batch) => () => updateVariants(tx, batch)),
  ];
  if (steps.length === 0) return;
  await tx.db.execute(sql`select pg_advisory_xact_lock_shared(${LANGUAGE_LOCK})`);
  await inCatalogLanguage(tx, async () => {
    for (const [index, step] of steps.entries()) {
      await step();
      onProgress?.((index + 1) / steps.length);
    }
  });
  publish(tx, "catalog");
  if (!changes.some(touchesWords)) return;
  await indexInItsLanguage(tx);
  if (!isPart) publish(tx, "catalog-words");
  wake(tx, PRODUCT_VECTORS_CHORE);
}

export function analyseAfter(app: Ctx, productsChanged: number): void {
  if (productsChanged < CHANGES_WORTH_ANALYSING) return;
  app.background("analyse the catalogue", (root) =>
    root.db.execute(sql`analyze products, variants, catalog_words, product_vectors`),
  );
}

/** Their variants are locked first, in the order of ids, because the cascade would take them in any order. */
export async function deleteProducts(tx: Tx, where: SQL): Promise<void> {
  await tx.db
    .select({ id: variants.id })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(where)
    .orderBy(variants.id)
    .for("no key update", { of: variants });
  await tx.db.delete(products).where(where);
  publish(tx, "catalog", "catalog-words");
}
