import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PaymentSettings } from "@/components/console/settings/orders/payment-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";
import { currentApp } from "@/lib/server/current-app";

export const metadata: Metadata = { title: "Payment settings" };

export default async function PaymentSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  const { env } = await currentApp();
  return <PaymentSettings hasStripe={env.STRIPE_SECRET_KEY !== undefined} />;
}
