import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NotificationsPage } from "@/components/console/support-settings/notifications-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Notifications" };

export default async function NotificationsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <NotificationsPage />;
}
