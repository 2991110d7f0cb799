import { storeConnections } from "@/drizzle/schema/stores";
import { setSampleArticlesAside } from "@/lib/commerce/articles/mirror";
import { lockCatalog } from "@/lib/commerce/catalog/lock-catalog";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { countOwnPublished, setOwnProductsAside } from "@/lib/commerce/catalog/set-aside";
import { changeShop } from "@/lib/commerce/currency/change-currency";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import type { StoreView, testStoreContract } from "@/lib/core/contracts/store";
import { isCurrency } from "@/lib/core/currencies";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import { type Connection, storeSetting } from "@/lib/core/settings/store";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { STORE_NAMES, type StoreCredentials } from "@/lib/core/vocabulary/stores";
import { audit } from "@/lib/identity/audit";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { encrypt, newToken } from "@/lib/platform/secrets";
import { changeSetting, lockSetting } from "@/lib/platform/settings/change";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { storeKeyOf, withPlainAddress } from "./address";
import { adoptImportedOrders } from "./adopt-orders";
import { askForWholeSweep } from "./catalog/ask-for-sweep";
import { openRemote } from "./platforms";
import type { RemoteShop } from "./remote";
import { StoreTrouble } from "./send";
import { readStoreView } from "./view";
import { keepWebhooks } from "./webhooks/subscribe";

/** The first sweep waits, or the two would each make the webhooks. It starts by itself if this process dies. */
const SUBSCRIBING_MS = 30_000;

type Tried = RemoteShop & { products: number };

function refuseAnother(connection: Connection | null, credentials: StoreCredentials): Refusal | null {
  return connection && connection.key !== storeKeyOf(credentials)
    ? refuse("conflict", "store_connected", `${connection.url} is connected. Disconnect it first.`)
    : null;
}

async function tryStore(app: Ctx, credentials: StoreCredentials): Promise<Result<Tried>> {
  const remote = openRemote(app, credentials);
  try {
    const shop = await remote.check();
    if (!shop.ok) return { ...shop, kind: "invalid" };
    if (!isCurrency(shop.value.currency))
      return refuse(
        "invalid",
        "unknown_currency",
        `The store sells in ${shop.value.currency}, which is not supported.`,
      );
    return ok({ ...shop.value, products: await remote.countProducts() });
  } catch (error) {
    if (!(error instanceof StoreTrouble)) throw error;
    return refuse("invalid", "store_unreachable", error.message);
  }
}

export async function testStore(
  app: Ctx,
  given: StoreCredentials,
): Promise<Result<ResponseOf<typeof testStoreContract>>> {
  const credentials = withPlainAddress(given);
  const tried = await tryStore(app, credentials);
  if (!tried.ok) return tried;
  const currency = await readCurrency(app);
  return (
    refuseAnother((await readFreshSetting(app, storeSetting)).connection, credentials) ??
    ok({
      ...tried.value,
      previousCurrency: currency === tried.value.currency ? null : currency,
      unpublishes: await countOwnPublished(app),
    })
  );
}

async function save(tx: Tx, staff: Staff, credentials: StoreCredentials, shop: Tried): Promise<Result<Connection>> {
  const { connection: before } = await lockSetting(tx, storeSetting);
  const another = refuseAnother(before, credentials);
  if (another) return another;
  const locked = await lockCatalog(tx);
  if (!locked.ok) return locked;
  const { currency: previousCurrency } = await lockSetting(tx, shopSetting);
  const changed = await changeShop(tx, { currency: shop.currency });
  if (!changed.ok) return changed;

  const { kind, url } = credentials;
  const key = storeKeyOf(credentials);
  const seal = (secret: string): string => encrypt(tx, `store:${key}`, secret);
  const renewed = {
    ...{ credentials: seal(JSON.stringify(credentials)), warnings: shop.warnings, trouble: null, troubleKind: null },
    // Other credentials may be another app's, whose webhooks are yet to be made.
    ...{ webhookUrl: null, webhooksDead: false },
  };
  await tx.db
    .insert(storeConnections)
    .values({
      ...renewed,
      key,
      webhookSecret: seal(newToken("whsec")),
      connectedAt: tx.now(),
      previousCurrency,
      leaseUntil: later(tx.now(), SUBSCRIBING_MS),
    })
    .onConflictDoUpdate({ target: storeConnections.key, set: renewed });
  const connection: Connection = { kind, url, key, name: shop.name, access: "granted" };
  await changeSetting(tx, storeSetting, { connection });
  const unpublished = await setOwnProductsAside(tx);
  await setSampleArticlesAside(tx);
  await adoptImportedOrders(tx, key);

  const detail = { name: shop.name, platform: STORE_NAMES[kind], address: url };
  const changes = { currency: { from: previousCurrency, to: shop.currency } };
  if (before) await audit(tx, staff, "store.replace_credentials", key, detail);
  else
    await audit(tx, staff, "store.connect", key, {
      ...{ ...detail, productsUnpublished: unpublished },
      ...(previousCurrency !== shop.currency && { changes }),
    });
  publish(tx, "store");
  return ok(connection);
}

/** For the address that is connected already, it replaces the credentials. */
export async function connectStore(app: Ctx, staff: Staff, given: StoreCredentials): Promise<Result<StoreView>> {
  const credentials = withPlainAddress(given);
  const tried = await tryStore(app, credentials);
  if (!tried.ok) return tried;
  const saved = await transact(app, (tx) => save(tx, staff, credentials, tried.value));
  if (!saved.ok) return saved;
  // Before the sweep, which tries again if this fails.
  await keepWebhooks(app, saved.value).catch((error: unknown) => app.log.warn({ error }, "Webhooks were not made"));
  await askForWholeSweep(app, saved.value.key);
  return ok(await readStoreView(app));
}
