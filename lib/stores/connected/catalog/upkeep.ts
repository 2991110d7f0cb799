import { eq } from "drizzle-orm";
import { storeConnections } from "@/drizzle/schema/stores";
import { mirrorArticles, setSampleArticlesAside } from "@/lib/commerce/articles/mirror";
import { sectionsOf } from "@/lib/commerce/articles/policy-sections";
import { setOwnProductsAside } from "@/lib/commerce/catalog/set-aside";
import { changeShop } from "@/lib/commerce/currency/change-currency";
import { LIMITS } from "@/lib/core/limits";
import { shopSetting } from "@/lib/core/settings/shop";
import { type Connection, storeSetting } from "@/lib/core/settings/store";
import { countOf } from "@/lib/core/text";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { mapPaced } from "@/lib/platform/pace";
import { changeSetting, lockSetting } from "@/lib/platform/settings/change";
import { withRemote } from "@/lib/stores/connected/connection";
import type { RemoteShop } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { keepWebhooks } from "@/lib/stores/connected/webhooks/subscribe";

/** Returns warnings, and does nothing once the store has been disconnected. */
function whileConnected(
  app: Ctx,
  { key }: Connection,
  work: (tx: Tx, connection: Connection) => Promise<string[]>,
): Promise<string[]> {
  return transact(app, async (tx) => {
    const { connection } = await lockSetting(tx, storeSetting);
    return connection?.key === key ? work(tx, connection) : [];
  });
}

async function followShop(tx: Tx, connection: Connection, { name, currency, warnings }: RemoteShop): Promise<string[]> {
  if (name !== connection.name) await changeSetting(tx, storeSetting, { connection: { ...connection, name } });
  // Whatever was being published at the moment of connecting.
  await setOwnProductsAside(tx);
  await setSampleArticlesAside(tx);
  const { currency: from } = await lockSetting(tx, shopSetting);
  if (from === currency) return warnings;
  const changed = await changeShop(tx, { currency });
  if (!changed.ok) return [`The store now sells in ${currency}, and the shop cannot follow. ${changed.message}`];
  await tx.db.update(storeConnections).set({ wholeWanted: true }).where(eq(storeConnections.key, connection.key));
  const detail = { name, changes: { currency: { from, to: currency } } };
  await audit(tx, { id: null, name: "The connected store" }, "store.change_currency", connection.key, detail);
  return warnings;
}

async function followPolicies(app: Ctx, connection: Connection): Promise<string[]> {
  const policies = await withRemote(app, connection, (remote) => remote.readPolicies());
  const split = await mapPaced(policies, (each) => sectionsOf(each).map((part) => ({ ...part, policyId: each.id })));
  // Where there is no room for all, it is the long terms that lose out, and not the short page on returns.
  const sections = split.sort((one, other) => one.length - other.length).flat();
  return whileConnected(app, connection, async (tx) => {
    const over = await mirrorArticles(tx, connection.key, sections);
    const warning = `${countOf(over, "section")} of the store's policies did not fit: a shop can have at most ${LIMITS.articles} articles.`;
    return over > 0 ? [warning] : [];
  });
}

/** The catalogue is worth reading even where this cannot be had. */
function orWarning(what: string, work: Promise<string[]>): Promise<string[] | Failure> {
  return work.catch((error: unknown) => {
    if (error instanceof StoreTrouble && error.kind === "down") return { warning: `${what} ${error.message}` };
    throw error;
  });
}

type Failure = { warning: string };

/** Looks at the store's permissions, name, currency, policies and webhooks. `complete` is false if a part failed. */
export async function keepUp(app: Ctx, connection: Connection): Promise<{ warnings: string[]; complete: boolean }> {
  const shop = await withRemote(app, connection, async (remote) => {
    const checked = await remote.check();
    // A refusal may be of one permission or of all. If the catalogue is closed too, this throws.
    if (!checked.ok) await remote.countProducts();
    return checked;
  });
  const parts = [
    shop.ok
      ? await whileConnected(app, connection, (tx, current) => followShop(tx, current, shop.value))
      : { warning: shop.message },
    await orWarning("The store's policies could not be read.", followPolicies(app, connection)),
    await orWarning(
      "The store's webhooks could not be set up.",
      keepWebhooks(app, connection).then(() => []),
    ),
  ];
  return {
    warnings: parts.flatMap((part) => (Array.isArray(part) ? part : part.warning)),
    complete: parts.every(Array.isArray),
  };
}
