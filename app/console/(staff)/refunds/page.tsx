import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReturnsPage } from "@/components/console/refunds/returns-page";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Returns" };

export default async function ReturnsRoute(): Promise<ReactNode> {
  await requireStaff(SHOP_STAFF);
  return <ReturnsPage />;
}
