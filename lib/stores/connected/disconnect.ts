import { eq } from "drizzle-orm";
import { storeConnections } from "@/drizzle/schema/stores";
import { releaseArticles } from "@/lib/commerce/articles/mirror";
import { releaseProducts } from "@/lib/commerce/catalog/set-aside";
import { DONE } from "@/lib/core/contracts/contract";
import { ok, present, type Result } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import { storeSetting } from "@/lib/core/settings/store";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { STORE_NAMES } from "@/lib/core/vocabulary/stores";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { changeSetting, lockSetting } from "@/lib/platform/settings/change";
import { type ConnectionRow, credentialsOf } from "./connection";
import { releaseOrders } from "./orders";
import { openRemote } from "./platforms";

async function release(tx: Tx, staff: Staff): Promise<Result<ConnectionRow | null>> {
  const { connection } = await lockSetting(tx, storeSetting);
  if (!connection) return ok(null);
  const refused = await releaseOrders(tx, connection);
  if (refused) return refused;
  // This waits for whatever the mirror is writing, and leaves it nothing to write to afterwards.
  const [row] = await tx.db.delete(storeConnections).where(eq(storeConnections.key, connection.key)).returning();
  const { currency } = await lockSetting(tx, shopSetting);
  // In another currency their prices would be the same figures, and wrong.
  const republished = await releaseProducts(tx, { republish: row?.previousCurrency === currency });
  await releaseArticles(tx);
  await changeSetting(tx, storeSetting, { connection: null });
  const { key, name, kind, url } = connection;
  const detail = { name, platform: STORE_NAMES[kind], address: url, productsPublishedAgain: republished };
  await audit(tx, staff, "store.disconnect", key, detail);
  publish(tx, "store");
  return ok(present(row, "the store's row"));
}

/** Forgets the credentials, and keeps orders, conversations, products and articles. With no store it does nothing. */
export async function disconnectStore(app: Ctx, staff: Staff): Promise<Result<typeof DONE>> {
  const released = await transact(app, (tx) => release(tx, staff));
  if (!released.ok) return released;
  // A store gives up by itself on webhooks that are refused, so one that cannot be reached holds nothing up.
  if (released.value?.webhookUrl)
    await openRemote(app, credentialsOf(app, released.value))
      .unsubscribe({ url: released.value.webhookUrl })
      .catch((error: unknown) => app.log.warn({ error }, "The store's webhooks were not removed"));
  return ok(DONE);
}
