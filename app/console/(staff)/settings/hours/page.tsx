import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HoursSettings } from "@/components/console/support-settings/hours-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Hours and deadlines" };

export default async function HoursSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <HoursSettings />;
}
