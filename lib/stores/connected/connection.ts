import { and, eq, isNotNull } from "drizzle-orm";
import { storeConnections } from "@/drizzle/schema/stores";
import { present } from "@/lib/core/result";
import { type Connection, storeSetting } from "@/lib/core/settings/store";
import { type StoreCredentials, storeCredentialsSchema } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { decrypt } from "@/lib/platform/secrets";
import { changeSetting, lockSetting } from "@/lib/platform/settings/change";
import { readSetting } from "@/lib/platform/settings/read";
import { openRemote } from "./platforms";
import type { Remote } from "./remote";
import { StoreTrouble } from "./send";

export type ConnectionRow = typeof storeConnections.$inferSelect;

/** The store that this process has open, and the encrypted credentials that it was opened with. */
export type OpenStore = { sealed?: string; remote?: Remote };

export async function readConnection(ctx: Ctx): Promise<Connection | null> {
  return (await readSetting(ctx, storeSetting)).connection;
}

export async function readConnectionRow(ctx: Ctx, key: string): Promise<ConnectionRow | undefined> {
  const [row] = await ctx.db.select().from(storeConnections).where(eq(storeConnections.key, key));
  return row;
}

export function credentialsOf(ctx: Ctx, { key, credentials }: ConnectionRow): StoreCredentials {
  return storeCredentialsSchema.parse(JSON.parse(decrypt(ctx, `store:${key}`, credentials)));
}

async function noteAnswer(app: Ctx, row: ConnectionRow, trouble: StoreTrouble | null): Promise<void> {
  // Credentials that have been replaced since say nothing of the new ones.
  const same = and(eq(storeConnections.key, row.key), eq(storeConnections.credentials, row.credentials));
  const noted = await app.db
    .update(storeConnections)
    .set({
      trouble: trouble?.message ?? null,
      troubleKind: trouble?.kind ?? null,
      ...(trouble?.kind === "throttled" && { throttledAt: app.now() }),
    })
    .where(trouble ? same : and(same, isNotNull(storeConnections.trouble)))
    .returning({ key: storeConnections.key });
  if (noted.length === 0) return;
  if (!trouble || trouble.kind === "revoked") await noteAccess(app, row.key, trouble ? "revoked" : "granted");
  publish(app, "store");
}

/** The one way to call the connected store, outside any transaction. It throws `StoreTrouble`, and keeps it for Health. */
export async function withRemote<T>(app: Ctx, { key }: Connection, work: (remote: Remote) => Promise<T>): Promise<T> {
  const row = await readConnectionRow(app, key);
  if (!row) throw new StoreTrouble("down", "The store has been disconnected.");
  const open = app.services.openStore;
  if (open.sealed !== row.credentials)
    Object.assign(open, { sealed: row.credentials, remote: openRemote(app, credentialsOf(app, row)) });
  try {
    const result = await work(present(open.remote, "the open store"));
    if (row.trouble !== null) await noteAnswer(app, row, null);
    return result;
  } catch (error) {
    if (error instanceof StoreTrouble) await noteAnswer(app, row, error);
    throw error;
  }
}

/** Turns read this to offer a person, and Health to tell administrators. */
function noteAccess(ctx: Ctx, key: string, access: Connection["access"]): Promise<void> {
  return transact(ctx, async (tx) => {
    const { connection } = await lockSetting(tx, storeSetting);
    if (connection?.key === key && connection.access !== access)
      await changeSetting(tx, storeSetting, { connection: { ...connection, access } });
  });
}
