import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditPage } from "@/components/console/audit/audit-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Audit log" };

export default async function AuditRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <AuditPage />;
}
