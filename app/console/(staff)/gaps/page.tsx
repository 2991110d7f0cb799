import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GapsPage } from "@/components/console/gaps/gaps-page";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Gaps" };

export default async function GapsRoute(): Promise<ReactNode> {
  await requireStaff(OPERATORS);
  return <GapsPage />;
}
