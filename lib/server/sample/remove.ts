import { removeSampleArticles } from "@/lib/commerce/articles/sample";
import { removeSampleProducts } from "@/lib/commerce/catalog/sample/products";
import { removeSampleSeller } from "@/lib/commerce/sellers/sample";
import { sampleSetting } from "@/lib/core/settings/shop";
import { removeSampleBuyers } from "@/lib/identity/buyers";
import { removeSampleGaps } from "@/lib/operations/insights/personal-data";
import { forgetKeptDays } from "@/lib/operations/reports/keep-days";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { changeSetting } from "@/lib/platform/settings/change";

/** What real visitors did stays, their orders of sample products included: an order keeps its own copy of each line. */
export async function removeSampleShop(tx: Tx): Promise<void> {
  await removeSampleGaps(tx);
  await removeSampleBuyers(tx);
  await forgetKeptDays(tx);
  await removeSampleSeller(tx);
  await removeSampleProducts(tx);
  await removeSampleArticles(tx);
  await changeSetting(tx, sampleSetting, { status: "absent" });
  publish(tx, "conversations", "orders", "cases");
}
