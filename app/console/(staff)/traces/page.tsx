import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TracesPage } from "@/components/console/traces/traces-page";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Traces" };

export default async function TracesRoute(): Promise<ReactNode> {
  await requireStaff(OPERATORS);
  return <TracesPage />;
}
