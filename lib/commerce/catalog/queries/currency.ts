import { shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

/** Every price in the catalogue is in the shop's one currency. */
export async function readCurrency(ctx: Ctx): Promise<string> {
  return (await readSetting(ctx, shopSetting)).currency;
}
