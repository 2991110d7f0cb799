import { widgetSecretSetting } from "@/lib/core/settings/widget";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { endAllVouches } from "@/lib/identity/vouches";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { keyedHash } from "@/lib/platform/secrets";
import { changeSetting } from "@/lib/platform/settings/change";
import { readFreshSetting } from "@/lib/platform/settings/read";

/** Derived from APP_SECRET, so that a copy of the database cannot sign for a customer. */
export async function readWidgetSecret(ctx: Ctx): Promise<string> {
  const { version } = await readFreshSetting(ctx, widgetSecretSetting);
  return `tlw_${keyedHash(ctx, "widget", version)}`;
}

export function revealWidgetSecret(app: Ctx, staff: Staff, { rotate }: { rotate: boolean }): Promise<string> {
  return transact(app, async (tx) => {
    if (rotate) {
      await changeSetting(tx, widgetSecretSetting, { version: tx.newId("version") });
      // Whoever had the old secret could vouch for any address.
      await endAllVouches(tx);
    }
    await audit(tx, staff, rotate ? "widget.rotate_secret" : "widget.reveal_secret", "widget");
    return readWidgetSecret(tx);
  });
}
