import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ShippingSettings } from "@/components/console/settings/orders/shipping-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Shipping settings" };

export default async function ShippingSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <ShippingSettings />;
}
