import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReportsPage } from "@/components/console/reports/reports-page";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Reports" };

export default async function ReportsRoute(): Promise<ReactNode> {
  await requireStaff(OPERATORS);
  return <ReportsPage />;
}
