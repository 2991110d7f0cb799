import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WhatsappSettings } from "@/components/console/whatsapp/whatsapp-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "WhatsApp" };

export default async function WhatsappSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <WhatsappSettings />;
}
