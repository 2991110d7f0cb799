import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OrderPage } from "@/components/console/orders/detail/order-page";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Order" };

export default async function OrderRoute({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  await requireStaff(SHOP_STAFF);
  return <OrderPage id={(await params).id} />;
}
