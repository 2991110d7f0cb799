import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountPage } from "@/components/console/account/account-page";
import { ANY_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Your account" };

export default async function AccountRoute(): Promise<ReactNode> {
  await requireStaff(ANY_STAFF);
  return <AccountPage />;
}
