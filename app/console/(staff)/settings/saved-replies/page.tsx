import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SavedRepliesPage } from "@/components/console/support-settings/saved-replies-page";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Saved replies" };

export default async function SavedRepliesRoute(): Promise<ReactNode> {
  await requireStaff(SHOP_STAFF);
  return <SavedRepliesPage />;
}
