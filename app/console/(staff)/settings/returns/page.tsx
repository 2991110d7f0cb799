import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReturnsSettings } from "@/components/console/settings/orders/returns-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Returns settings" };

export default async function ReturnsSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <ReturnsSettings />;
}
