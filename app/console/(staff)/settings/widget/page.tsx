import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WidgetSettings } from "@/components/console/settings/widget-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";
import { currentApp } from "@/lib/server/current-app";

export const metadata: Metadata = { title: "Widget" };

export default async function WidgetSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <WidgetSettings publicUrl={(await currentApp()).env.PUBLIC_URL} />;
}
