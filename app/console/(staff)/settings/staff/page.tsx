import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StaffPage } from "@/components/console/staff/staff-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Staff" };

export default async function StaffRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <StaffPage />;
}
