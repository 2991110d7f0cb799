import { and, eq, inArray, isNotNull, not, sql } from "drizzle-orm";
import ipaddr from "ipaddr.js";
import { outbox } from "@/drizzle/schema/platform";
import { storeConnections } from "@/drizzle/schema/stores";
import { storeWebhookContract } from "@/lib/core/contracts/store";
import type { Connection } from "@/lib/core/settings/store";
import type { Ctx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { hostOf } from "@/lib/platform/network/proxy-choice";
import { decrypt } from "@/lib/platform/secrets";
import { type ConnectionRow, readConnectionRow, withRemote } from "@/lib/stores/connected/connection";

function isLoopback(url: URL): boolean {
  const host = hostOf(url);
  return host === "localhost" || (ipaddr.isValid(host) && ipaddr.process(host).range() === "loopback");
}

/** Null where the store could not reach us, or could only in the clear. */
export function webhookUrlFor(publicUrl: string, storeUrl: string): string | null {
  const ours = new URL(publicUrl);
  const isReachable = isLoopback(ours) ? isLoopback(new URL(storeUrl)) : ours.protocol === "https:";
  return isReachable ? `${publicUrl.replace(/\/$/, "")}${storeWebhookContract.path}` : null;
}

export function webhookSecretOf(ctx: Ctx, { key, webhookSecret }: ConnectionRow): string {
  return decrypt(ctx, `store:${key}`, webhookSecret);
}

/** Makes the webhooks, revives them, or moves them to a new PUBLIC_URL. Ones that had to be revived count as dead. */
export async function keepWebhooks(app: Ctx, connection: Connection): Promise<void> {
  const row = await readConnectionRow(app, connection.key);
  const url = webhookUrlFor(app.env.PUBLIC_URL, connection.url);
  if (!row || (url === null && row.webhookUrl === null)) return;
  const mended = await withRemote(app, connection, async (remote) => {
    if (row.webhookUrl && row.webhookUrl !== url) await remote.unsubscribe({ url: row.webhookUrl });
    return url ? remote.subscribe({ url, secret: webhookSecretOf(app, row) }) : [];
  });
  if (row.webhookUrl === url && mended.length === 0) return;
  await app.db
    .update(storeConnections)
    .set({ webhookUrl: url, webhooksDead: row.webhookUrl === url })
    .where(eq(storeConnections.key, row.key));
  publish(app, "store");
}

/** For the products that a sweep has changed. If no webhook told of one, they count as dead, and are looked at next. */
export async function noteUnannounced(app: Ctx, key: string, productIds: string[]): Promise<void> {
  if (productIds.length === 0) return;
  const waiting = await app.db
    .selectDistinct({ about: outbox.about })
    .from(outbox)
    .where(and(sql`${outbox.about} = any(${sql.param(productIds)})`, inArray(outbox.status, ["pending", "running"])));
  if (waiting.length === productIds.length) return;
  const { webhookUrl, webhooksDead, catalogNoticeAt, syncedAt } = storeConnections;
  await app.db
    .update(storeConnections)
    .set({ webhooksDead: true, checkedAt: null })
    .where(
      and(
        eq(storeConnections.key, key),
        isNotNull(webhookUrl),
        not(webhooksDead),
        sql`coalesce(${catalogNoticeAt}, '-infinity') < ${syncedAt}`,
      ),
    );
}
