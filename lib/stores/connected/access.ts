import { type Connection, storeSetting } from "@/lib/core/settings/store";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { changeSetting, lockSetting } from "@/lib/platform/settings/change";

/** Turns read this to offer a person, and Health to tell administrators. */
export function noteAccess(ctx: Ctx, key: string, access: Connection["access"]): Promise<void> {
  return transact(ctx, async (tx) => {
    const { connection } = await lockSetting(tx, storeSetting);
    if (connection?.key === key && connection.access !== access)
      await changeSetting(tx, storeSetting, { connection: { ...connection, access } });
  });
}
