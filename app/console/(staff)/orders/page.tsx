import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OrdersPage } from "@/components/console/orders/orders-page";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Orders" };

export default async function OrdersRoute(): Promise<ReactNode> {
  await requireStaff(SHOP_STAFF);
  return <OrdersPage />;
}
