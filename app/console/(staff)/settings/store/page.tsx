import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StoreSettings } from "@/components/console/settings/store/store-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";
import { currentApp } from "@/lib/server/current-app";

export const metadata: Metadata = { title: "Store" };

export default async function StoreSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <StoreSettings publicUrl={(await currentApp()).env.PUBLIC_URL} />;
}
