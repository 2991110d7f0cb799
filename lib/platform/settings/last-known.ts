import type { Setting, ValueOf } from "@/lib/core/settings/setting";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "./read";

/** For the chat page, which must load while the database is away: the last value read then stands in, or the defaults. */
export async function readLastKnownSetting<S extends Setting>(ctx: Ctx, setting: S): Promise<ValueOf<S>> {
  const known = ctx.shared("last-known-settings", () => new Map<string, unknown>());
  try {
    known.set(setting.key, await readSetting(ctx, setting));
  } catch (error) {
    ctx.log.warn({ error, setting: setting.key }, "Using the last known setting");
  }
  return (known.get(setting.key) ?? setting.schema.parse({})) as ValueOf<S>;
}
