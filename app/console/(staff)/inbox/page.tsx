import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InboxPage } from "@/components/console/inbox/inbox-page";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Inbox" };

export default async function InboxRoute(): Promise<ReactNode> {
  await requireStaff(SHOP_STAFF);
  return <InboxPage />;
}
