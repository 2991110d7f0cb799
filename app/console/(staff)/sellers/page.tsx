import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SellersPage } from "@/components/console/sellers/sellers-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Sellers" };

export default async function SellersRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <SellersPage />;
}
