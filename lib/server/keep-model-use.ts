import { settings } from "@/drizzle/schema/platform";
import { modelSetting } from "@/lib/core/settings/assistant";
import { readFirstAdministrator } from "@/lib/identity/staff/queries";
import type { Ctx } from "@/lib/platform/context";

/**
 * A shop that had a model before this setting existed asked it always and without limit, and keeps that. Only the
 * environment shows whether it had one, so no migration can do this. It must run before a new shop gets its staff.
 */
export async function keepModelUse(app: Ctx): Promise<void> {
  const hadModel = app.env.MODEL_PROVIDER !== undefined && Boolean(await readFirstAdministrator(app));
  const value = modelSetting.schema.parse(hadModel ? { use: "always", dailyTokens: 0 } : {});
  await app.db.insert(settings).values({ key: modelSetting.key, value, updatedAt: app.now() }).onConflictDoNothing();
}
