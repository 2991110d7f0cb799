import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PackingSlips } from "@/components/console/orders/packing-slips";
import { readPackingSlips, readReplacementSlips } from "@/lib/commerce/orders/queries/packing-slips";
import { LIMITS } from "@/lib/core/limits";
import { shopSetting } from "@/lib/core/settings/shop";
import { storable } from "@/lib/core/text";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { readSetting } from "@/lib/platform/settings/read";
import { requireStaff } from "@/lib/server/auth/page";
import { currentApp } from "@/lib/server/current-app";

export const metadata: Metadata = { title: "Packing slips", robots: { index: false } };

type Props = { searchParams: Promise<Partial<Record<"orders" | "parcel" | "exchange", string | string[]>>> };

export default async function PackingSlipsRoute({ searchParams }: Props): Promise<ReactNode> {
  await requireStaff(SHOP_STAFF);
  const app = await currentApp();
  const { orders = "", parcel, exchange } = await searchParams;
  const orderIds = storable(String(orders)).split(",", LIMITS.pageItems);
  const { name, timeZone } = await readSetting(app, shopSetting);
  const slips = exchange
    ? await readReplacementSlips(app, storable(String(exchange)))
    : await readPackingSlips(app, orderIds, Number(parcel) || undefined);
  return <PackingSlips slips={slips} shop={{ name, timeZone }} />;
}
