import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ArticlesPage } from "@/components/console/articles/articles-page";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "Articles" };

export default async function ArticlesRoute(): Promise<ReactNode> {
  await requireStaff(ADMINS);
  return <ArticlesPage />;
}
