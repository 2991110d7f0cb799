import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DiscountSettings } from "@/components/console/settings/orders/discount-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Discount settings" };

export default async function DiscountSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <DiscountSettings />;
}
