import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RefundsPage } from "@/components/console/refunds/refunds-page";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Refunds" };

export default async function RefundsRoute(): Promise<ReactNode> {
  await requireStaff(SHOP_STAFF);
  return <RefundsPage />;
}
