import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OverviewPage } from "@/components/console/overview/overview-page";
import { ANY_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Overview" };

export default async function OverviewRoute(): Promise<ReactNode> {
  await requireStaff(ANY_STAFF);
  return <OverviewPage />;
}
