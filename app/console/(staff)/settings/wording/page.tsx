import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WordingPage } from "@/components/console/wording/wording-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Wording" };

export default async function WordingRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <WordingPage />;
}
