import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TaxSettings } from "@/components/console/settings/orders/tax-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Tax settings" };

export default async function TaxSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <TaxSettings />;
}
