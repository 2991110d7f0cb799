import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ShopSettings } from "@/components/console/settings/shop-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { allLanguages } from "@/lib/platform/languages/languages";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Shop settings" };

export default async function ShopSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <ShopSettings languages={allLanguages().map(({ code }) => code)} />;
}
