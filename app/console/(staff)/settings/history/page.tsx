import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HistoryPage } from "@/components/console/privacy/history-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Import history" };

export default async function HistoryRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <HistoryPage />;
}
