import { eq } from "drizzle-orm";
import { settings } from "@/drizzle/schema/platform";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Setting, ValueOf } from "@/lib/core/settings/setting";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";

/** Changes the given fields and keeps the rest, so two people editing different fields both win. */
export function changeSetting<S extends Setting>(
  ctx: Ctx,
  setting: S,
  fields: Partial<ValueOf<S>>,
): Promise<Result<ValueOf<S>>> {
  return transact(ctx, async (tx) => {
    const { key } = setting;
    await tx.db.insert(settings).values({ key, value: {}, updatedAt: tx.now() }).onConflictDoNothing();
    const [row] = await tx.db.select().from(settings).where(eq(settings.key, key)).for("no key update");
    const parsed = setting.schema.safeParse({ ...row?.value, ...fields });
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      return refuse("invalid", "invalid_setting", `${issue?.path.join(".")}: ${issue?.message}`);
    }
    await tx.db
      .update(settings)
      .set({ value: parsed.data as object, updatedAt: tx.now() })
      .where(eq(settings.key, key));
    publish(tx, "settings");
    return ok(parsed.data as ValueOf<S>);
  });
}
