import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MailPage } from "@/components/console/mail/mail-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Mail" };

export default async function MailRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <MailPage />;
}
