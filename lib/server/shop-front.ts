import type { ShopFront } from "@/lib/core/contracts/chat";
import { shopLabel } from "@/lib/core/messages/labels";
import { sampleSetting, shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { languagesAmong } from "@/lib/platform/languages/locale";
import { readLastKnownSetting } from "@/lib/platform/settings/read";

/** The part of the settings that anyone may read. */
export async function readShopFront(ctx: Ctx): Promise<ShopFront> {
  const [{ name, colour, greeting, languages }, { status }] = await Promise.all([
    readLastKnownSetting(ctx, shopSetting),
    readLastKnownSetting(ctx, sampleSetting),
  ]);
  return {
    name: shopLabel(name),
    colour,
    greeting: shopLabel(greeting),
    sampleData: status === "present" || status === "filling",
    languages: languagesAmong(languages).map(({ code, grammar }) => ({ code, name: grammar.name })),
  };
}
