import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HealthPage } from "@/components/console/health/health-page";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Health" };

export default async function HealthRoute(): Promise<ReactNode> {
  await requireStaff(OPERATORS);
  return <HealthPage />;
}
