import { and, eq, sql } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { storeConnections, storeProducts } from "@/drizzle/schema/stores";
import { changesAnything, type ProductChange, planChange } from "@/lib/commerce/catalog/plan-change";
import { readStoredProducts } from "@/lib/commerce/catalog/stored-product";
import { deleteProducts, writeChanges } from "@/lib/commerce/catalog/write-changes";
import type { Connection } from "@/lib/core/settings/store";
import { mirroredId } from "@/lib/core/vocabulary/stores";
import type { Ctx, Tx } from "@/lib/platform/context";
import { isStorageTrouble } from "@/lib/platform/db/errors";
import { transact } from "@/lib/platform/db/transact";
import { mapPaced } from "@/lib/platform/pace";
import { withRemote } from "@/lib/stores/connected/connection";
import type { RemoteProduct } from "@/lib/stores/connected/remote";
import { type Fitted, fitProduct, leftOutBecause } from "./fit-product";

/** What the store said of one product. `changedAt` is null if it said that the product is gone. */
type Copy = Fitted & { remoteId: string; readAt: Date; changedAt: Date | null };
type Dated = Pick<Copy, "readAt" | "changedAt">;

const RULES = { overwriteStock: true, complete: true, ownIds: true };
/** A cache in the store may serve an old copy for a while. One that is still served after this is what the store has. */
const STALE_COPY_MS = 60_000;

/** The store's own time decides. It is coarse, and a deletion has none, so then the later question wins. */
function isOlder(copy: Dated, held: Dated): boolean {
  const askedLaterMs = copy.readAt.getTime() - held.readAt.getTime();
  const changedLaterMs = copy.changedAt && held.changedAt ? copy.changedAt.getTime() - held.changedAt.getTime() : 0;
  if (changedLaterMs === 0) return askedLaterMs < 0;
  return changedLaterMs < 0 && askedLaterMs < STALE_COPY_MS;
}

/** Notes the copies that are no older than those we hold, and returns them. */
async function admit(tx: Tx, storeKey: string, copies: Copy[]): Promise<Copy[]> {
  const ids = sql.param(copies.map(({ remoteId }) => remoteId));
  const rows = await tx.db
    .select()
    .from(storeProducts)
    .where(and(eq(storeProducts.storeKey, storeKey), sql`${storeProducts.remoteId} = any(${ids})`));
  const held = new Map<string, Dated>(rows.map((row) => [row.remoteId, row]));
  const newer = copies.filter((copy) => !isOlder(copy, held.get(copy.remoteId) ?? copy));
  if (newer.length > 0)
    await tx.db
      .insert(storeProducts)
      .values(newer.map(({ remoteId, readAt, changedAt, fault }) => ({ storeKey, remoteId, readAt, changedAt, fault })))
      .onConflictDoUpdate({
        target: [storeProducts.storeKey, storeProducts.remoteId],
        set: { readAt: sql`excluded.read_at`, changedAt: sql`excluded.changed_at`, fault: sql`excluded.fault` },
      });
  return newer;
}

/** Of the products that have nothing left to sell, those that are in a cart stay, so that their buyers can be told. */
export function dropWithdrawn(tx: Tx, productIds?: string[]): Promise<void> {
  const among = productIds ? sql`${products.id} = any(${sql.param(productIds)})` : sql`true`;
  return deleteProducts(
    tx,
    sql`${among} and ${products.mirrored} and not ${products.published} and not exists (
      select from variants v where v.product_id = ${products.id}
        and (not v.retired or exists (select from cart_lines c where c.variant_id = v.id)))`,
  );
}

function write(app: Ctx, key: string, copies: Copy[], isPart = false): Promise<string[]> {
  return transact(app, async (tx) => {
    const [connected] = await tx.db
      .select({ key: storeConnections.key })
      .from(storeConnections)
      .where(eq(storeConnections.key, key))
      .for("key share");
    if (!connected) return [];
    // One writer at a time, since a product that is new has no row to lock.
    await tx.db.execute(sql`select pg_advisory_xact_lock(hashtext('store mirror'))`);
    // Rows are read and written by key, and while the tables are filling the planner would read them whole.
    await tx.db.execute(sql`set local enable_seqscan = off`);
    const newer = await admit(tx, key, copies);
    const ids = newer.map(({ remoteId }) => mirroredId("prod", key, remoteId));
    const found = await readStoredProducts(tx, sql`${products.id} = any(${sql.param(ids)})`, ids.length);
    const stored = new Map(found.map((product) => [product.productId, product]));
    const planned = await mapPaced(newer, ({ remoteId, draft }): ProductChange[] => {
      const before = stored.get(mirroredId("prod", key, remoteId)) ?? null;
      const wanted = draft ?? (before && { title: before.title, mirrored: true, published: false, variants: [] });
      return wanted ? [planChange(tx, wanted, before, RULES)] : [];
    });
    const changes = planned.flat().filter(changesAnything);
    await writeChanges(tx, changes, { isPart });
    const withdrawn = changes.filter(({ after }) => after.variants.every(({ retired }) => retired));
    if (withdrawn.length > 0)
      await dropWithdrawn(
        tx,
        withdrawn.map(({ after }) => after.productId),
      );
    return changes.map(({ after }) => after.productId);
  });
}

/** `readAt` is when the store was asked. `isPart` is as for `writeChanges`. */
type Reading = { readAt: Date; isPart?: boolean };

/** Returns our ids of the products that it changed. */
export async function mirrorProducts(
  app: Ctx,
  key: string,
  found: RemoteProduct[],
  { readAt, isPart }: Reading,
): Promise<string[]> {
  const distinct = [...new Map(found.map((product) => [product.id, product])).values()];
  const [first, second] = distinct;
  if (!first) return [];
  const dated = ({ id, changedAt }: RemoteProduct): Omit<Copy, keyof Fitted> => ({ remoteId: id, readAt, changedAt });
  try {
    const copies = await mapPaced(distinct, (each) => ({ ...dated(each), ...fitProduct(each, key) }));
    return await write(app, key, copies, isPart);
  } catch (error) {
    if (isStorageTrouble(error)) throw error;
    // One product that the database refuses must not sink its page.
    if (second) return (await mapPaced(distinct, (each) => mirrorProducts(app, key, [each], { readAt }))).flat();
    app.log.warn({ error, product: first.id }, "A store's product could not be saved");
    return write(app, key, [{ ...dated(first), ...leftOutBecause(first, "it could not be saved") }]);
  }
}

/** Reads these again. This is the only way in which a product is found to be gone. */
export async function refreshProducts(app: Ctx, connection: Connection, remoteIds: string[]): Promise<string[]> {
  const readAt = app.now();
  const found = await withRemote(app, connection, (remote) => remote.readProducts(remoteIds));
  const gone = remoteIds
    .filter((remoteId) => !found.some(({ id }) => id === remoteId))
    .map((remoteId) => ({ remoteId, readAt, changedAt: null, draft: null, fault: null }));
  const changed = await mirrorProducts(app, connection.key, found, { readAt });
  return gone.length > 0 ? [...changed, ...(await write(app, connection.key, gone))] : changed;
}
