import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProductsPage } from "@/components/console/products/products-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Products" };

export default async function ProductsRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <ProductsPage />;
}
