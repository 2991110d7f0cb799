import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AssistantSettings } from "@/components/console/settings/assistant-settings";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Assistant settings" };

export default async function AssistantSettingsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <AssistantSettings />;
}
