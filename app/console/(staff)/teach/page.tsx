import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TeachPage } from "@/components/console/teach/teach-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Teach" };

export default async function TeachRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <TeachPage />;
}
