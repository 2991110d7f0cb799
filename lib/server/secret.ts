import { createHmac } from "node:crypto";
import { z } from "zod";
import { ok, type Result, refuse } from "@/lib/core/result";
import { setting } from "@/lib/core/settings/setting";
import type { Ctx } from "@/lib/platform/context";
import { changeSetting } from "@/lib/platform/settings/change";
import { readFreshSetting } from "@/lib/platform/settings/read";

const secretSetting = setting("secret", z.object({ fingerprint: z.string().nullable().default(null) }));

function fingerprintOf(ctx: Ctx): string {
  return createHmac("sha256", ctx.env.APP_SECRET).update("fingerprint").digest("hex");
}

/** Only reads. `bound` is false for a database that has no secret yet. */
export async function checkSecret(ctx: Ctx): Promise<Result<{ bound: boolean }>> {
  const { fingerprint } = await readFreshSetting(ctx, secretSetting);
  if (fingerprint === null || fingerprint === fingerprintOf(ctx)) return ok({ bound: fingerprint !== null });
  return refuse(
    "conflict",
    "wrong_secret",
    "APP_SECRET is not the one that this database was set up with; every replica must share it.",
  );
}

/** A replica with another secret would refuse the others' sessions and links, so it refuses to start instead. */
export async function bindSecret(ctx: Ctx): Promise<Result<unknown>> {
  const checked = await checkSecret(ctx);
  if (checked.ok && !checked.value.bound) await changeSetting(ctx, secretSetting, { fingerprint: fingerprintOf(ctx) });
  return checked;
}
