import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EscalationSettings } from "@/components/console/support-settings/escalation-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Escalation" };

export default async function EscalationSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <EscalationSettings />;
}
