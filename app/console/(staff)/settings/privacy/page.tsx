import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PrivacyPage } from "@/components/console/privacy/privacy-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Privacy" };

export default async function PrivacyRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <PrivacyPage />;
}
